const WEDGES = [0, 100, 200, 300, 500, 900];

/** Gives the prize on a random wedge. 0 means bankrupt. */
function spinWheel(): number {
  return WEDGES[randomInt(0, WEDGES.length - 1)];
}
