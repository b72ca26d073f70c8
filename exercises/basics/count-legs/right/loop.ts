function countLegs(spiders: number): number {
  let legs = 0;
  for (let spider = 1; spider <= spiders; spider++) {
    legs += 8;
  }
  return legs;
}
