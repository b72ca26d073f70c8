function getPrize(level: number): number {
  return level === 1 ? 5 : getPrize(level - 1) + 3;
}
