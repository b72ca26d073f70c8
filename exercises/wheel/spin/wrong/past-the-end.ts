// expect: spinWheel() should return one of the wedges
// cause: The last index is one less than the length. Past it there is only undefined.
const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return WEDGES[randomInt(0, WEDGES.length)];
}
