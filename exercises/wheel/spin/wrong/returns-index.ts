// expect: spinWheel() should return one of the wedges
// cause: That is the index. Use it to fetch the item from the array.
const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return randomInt(0, WEDGES.length - 1);
}
