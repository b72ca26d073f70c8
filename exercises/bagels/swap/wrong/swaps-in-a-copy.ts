// expect: swap([7, 8, 9], 0, 2) should change the array it was given to [9, 8, 7], but it left it as it was
// cause: The swap happens in a copy, so the caller never sees it. Change the array that you were given.
/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  items = items.slice();
  const saved = items[first];
  items[first] = items[second];
  items[second] = saved;
}
