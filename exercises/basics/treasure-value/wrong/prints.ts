// expect: treasureValue(2, 3) should return 23, but it printed "23" and returned nothing
// cause: The answer is printed, but not returned. Only return hands it back to the code that called the function.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  console.log(gems * GEM_VALUE + coins);
}
