// expect: isDoor(2) should return true, but it returned 2
// cause: Each side of || must be a whole comparison, with its own ===.
// when: _ === 1 || 2
function isDoor(door: number): boolean {
  return door === 1 || 2 || 3;
}
