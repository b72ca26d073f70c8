function getPrize(level: number): number {
  let prize = 5;
  for (let n = 2; n <= level; n++) prize += 3;
  return prize;
}
console.log(getPrize(10), "should be 32");
