// expect: ?
// cause: Each side of || must be a whole comparison, with its own ===.
function isDoor(door: number): boolean {
  return door === 1 || 2 || 3;
}
