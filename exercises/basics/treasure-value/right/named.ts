const GEM_VALUE = 10;
function treasureValue(gems: number, coins: number): number {
  const value = gems * 10 + coins;
  console.log(value);
  return value;
}
