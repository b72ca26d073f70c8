// expect: middle([4, 7, 9]) stopped with an error. Line 7
// cause: There is no len function. An array has a length: write .length after it.
function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[Math.floor(len(items) / 2)];
}
