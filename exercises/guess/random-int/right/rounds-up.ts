function randomInt(min: number, max: number): number {
  return Math.ceil(Math.random() * (max - min + 1)) + min - 1;
}
