// expect: treasureValue(2, 3) should return 23, but it returned "23"
// cause: The answer is text. Return a number, with no quotes or backticks.
const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  return `${gems * GEM_VALUE + coins}`;
}
