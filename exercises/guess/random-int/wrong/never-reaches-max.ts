// expect: 6 never came up
// cause: The range is one number short, so the top end never comes up. From 3 to 6 there are four numbers, not three: add 1 to the difference.
// when: Math.random() * (_ - _)
// unless: _ + 1 - _
// unless: _ - _ + 1
// unless: _ - (_ - 1)
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random() * (max - min)) + min;
}
