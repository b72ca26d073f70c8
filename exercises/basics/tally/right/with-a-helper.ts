function countOf(rolls: number[], face: number): number {
  let count = 0;
  for (const roll of rolls) {
    if (roll === face) count++;
  }
  return count;
}

function countRolls(rolls: number[]): number[] {
  const counts: number[] = [];
  for (let face = 1; face <= 6; face++) {
    counts.push(countOf(rolls, face));
  }
  return counts;
}

console.log(countRolls([6, 1, 6, 3]));
