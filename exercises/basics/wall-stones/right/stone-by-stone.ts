function countStones(height: number): number {
  let count = 0;
  for (let row = 0; row < height; row++) {
    for (let stone = 0; stone <= row; stone++) count++;
  }
  return count;
}
