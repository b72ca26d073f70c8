const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  const place = randomInt(1, WEDGES.length);
  return WEDGES[place - 1];
}
