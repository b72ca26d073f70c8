// expect: middle([]) should return 0, but it returned nothing
// cause: An empty array counts as true here. Test whether its length is 0.
function middle(items: number[]): number {
  if (!items) {
    return 0;
  }
  return items[Math.floor(items.length / 2)];
}
