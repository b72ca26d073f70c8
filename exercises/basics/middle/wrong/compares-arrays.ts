// expect: middle([]) should return 0, but it returned nothing
// cause: Two arrays are never === unless they are the very same one. Test the length.
function middle(items: number[]): number {
  if (items === []) {
    return 0;
  }
  return items[Math.floor(items.length / 2)];
}
