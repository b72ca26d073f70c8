/** Returns how many legs some spiders have. */
function countLegs(spiders: number): number {
  const legsEach = 8;
  return spiders * legsEach;
}
