function rollDie(sides: number): number {
  return Math.floor(Math.random() * sides + 1);
}
