/** Swaps the items at two places of the array. */
function swap(items: number[], first: number, second: number): void {
  const saved = items[first];
  items[first] = items[second];
  items[second] = saved;
}
