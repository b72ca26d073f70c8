/** Returns how many legs some spiders have. */
function countLegs(spiders: number): number {
  return spiders * 8;
}
