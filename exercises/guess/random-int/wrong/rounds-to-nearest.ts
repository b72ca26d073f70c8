// expect: too uneven to be luck
// cause: Rounding to the nearest whole number gives each end only half a share. Make the range one wider and round down with Math.floor.
// when: Math.round()
// unless: 0.5
function randomInt(min: number, max: number): number {
  return Math.round(Math.random() * (max - min)) + min;
}
