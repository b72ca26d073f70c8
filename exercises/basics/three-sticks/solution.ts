/** Returns whether three sticks can make a triangle. */
function makesTriangle(first: number, second: number, third: number): boolean {
  const firstFits = first < second + third;
  const secondFits = second < first + third;
  const thirdFits = third < first + second;
  return firstFits && secondFits && thirdFits;
}
