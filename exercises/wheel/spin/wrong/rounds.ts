// expect: should be equally likely.
// cause: Math.round gives the first and last items half the chance of the others.
const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return WEDGES[Math.round(Math.random() * (WEDGES.length - 1))];
}
