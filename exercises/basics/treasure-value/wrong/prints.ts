// expect: ?
// cause: The answer is printed, but not returned. Only return hands it back to the code that called the function.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  console.log(gems * GEM_VALUE + coins);
}
