/** Returns how many stones a wall with this many rows needs. */
function countStones(rows: number): number {
  let total = 0;
  for (let row = 1; row <= rows; row++) {
    total += row;
  }
  return total;
}
