// expect: middle([4, 7, 9]) should return 7, but it returned 9
// cause: Python's // rounds down. Use Math.floor.
function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[Math.round(items.length / 2)];
}
