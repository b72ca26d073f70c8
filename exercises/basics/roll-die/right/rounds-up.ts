function rollDie(sides: number): number {
  return Math.ceil(Math.random() * sides);
}
