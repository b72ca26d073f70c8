// expect: should reach all of its range
// cause: The random number is scaled by a fixed amount, so wide ranges are not covered. Scale it by the size of the range.
function randomInt(min: number, max: number): number {
  return min + Math.floor(Math.random()*1000) % (max-min+1);
}
