// expect: should be equally likely.
// cause: randomInt includes both ends, and your upper end stops short of the last item.
const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return WEDGES[randomInt(0, WEDGES.length - 2)];
}
