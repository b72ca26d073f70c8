const LEGS = 8;
function countLegs(howMany: number): number {
  const legs = LEGS * howMany;
  return legs;
}
