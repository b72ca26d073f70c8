function countStones(rows: number): number {
  return (rows * (rows + 1)) / 2;
}
