// expect: swap([7, 8, 9], 0, 2) should change the array it was given to [9, 8, 7], but it changed it to [9
// cause: The item that is saved is not the one that gets written over.
/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  const saved = items[second];
  items[first] = items[second];
  items[second] = saved;
}
