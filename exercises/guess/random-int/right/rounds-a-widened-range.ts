// This can return -0, which equals 0.
function randomInt(min: number, max: number): number {
  return Math.round(min - 0.5 + Math.random() * (max - min + 1));
}
