// expect: isDoor(NaN) should return false
// cause: NaN is neither below 1 nor above 3, so it gets past. Test what a door is, not what it is not.
// when: _ < 1; _ > 3
// unless: isNaN
// unless: Number.isNaN
// unless: Number.isInteger
// unless: _ % 1 !== 0
// unless: _ % 1 === 0
function isDoor(door: number): boolean {
  if (door < 1 || door > 3 || door % 1 > 0) {
    return false;
  }
  return true;
}
