/** Swaps a random item of the array with its last item. */
function pickLast(items: number[]): void {
  const last = items.length - 1;
  const pick = randomInt(0, last);
  swap(items, pick, last);
}
