function rollDie(sides: number): number {
  return sides - Math.floor(Math.random() * sides);
}
