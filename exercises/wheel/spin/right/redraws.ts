const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  let index = randomInt(0, 9);
  while (index >= WEDGES.length) index = randomInt(0, 9);
  return WEDGES[index];
}
