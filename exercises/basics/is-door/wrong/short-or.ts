// expect: isDoor(2) should return true, but it returned 2
// cause: Each side of || must be a whole comparison, with its own ===.
function isDoor(door: number): boolean {
  return door === 1 || 2 || 3;
}
