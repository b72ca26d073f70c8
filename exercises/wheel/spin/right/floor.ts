const WEDGES = [0, 100, 200, 300, 500, 900];

function spinWheel(): number {
  return WEDGES[Math.floor(Math.random() * WEDGES.length)];
}
