// expect: should be equally likely.
// cause: The first item is at index 0, so it is never picked.
const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return WEDGES[randomInt(1, WEDGES.length - 1)];
}
