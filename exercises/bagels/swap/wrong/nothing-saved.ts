// expect: swap([7, 8, 9], 0, 2) should change the array it was given to [9, 8, 7], but it changed it to [9
// cause: The first item is written over before it has been saved, so both places end up the same. Keep it in a spare variable.
/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  items[first] = items[second];
  items[second] = items[first];
}
