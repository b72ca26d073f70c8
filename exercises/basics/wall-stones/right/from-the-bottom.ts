function countStones(rows: number): number {
  let stones = 0;
  let row = rows;
  while (row > 0) {
    stones = stones + row;
    row--;
  }
  return stones;
}
