// expect: isDoor(NaN) should return false
// cause: NaN is neither below 1 nor above 3, so it slips past. Test what a door is, not what it is not.
function isDoor(door: number): boolean {
  if (door < 1 || door > 3 || door % 1 > 0) {
    return false;
  }
  return true;
}
