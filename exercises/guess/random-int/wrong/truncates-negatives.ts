// expect: -2 never came up
// cause: Cutting off the fraction moves a negative number up, not down. Math.floor always rounds down.
// when: Math.trunc(_ + _)
// when: parseInt(_ + _)
function randomInt(min: number, max: number): number {
  return Math.trunc(Math.random() * (max - min + 1) + min);
}
