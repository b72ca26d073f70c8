// expect: swap([7, 8, 9], 0, 2) should change the array it was given to [9, 8, 7], but it changed it to [9
// cause: The saved item is never put back into the array.
/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  const saved = items[first];
  items[first] = items[second];
}
