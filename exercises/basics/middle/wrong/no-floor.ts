// expect: middle([4, 7, 9]) should return 7, but it returned nothing
// cause: / keeps the decimals, and there is no item at index 1.5. Use Math.floor.
function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[(items.length / 2)];
}
