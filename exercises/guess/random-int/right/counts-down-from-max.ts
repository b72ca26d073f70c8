function randomInt(min: number, max: number): number {
  return max - Math.trunc(Math.random() * (max - min + 1));
}
