// expect: copyOf(["Ada", "Bo"]) should return a new array, but it returned the very one that it was given
// cause: The = gives the same array a second name. It does not make a new array.
function copyOf(items: string[]): string[] {
  const copy = items;
  return copy;
}
