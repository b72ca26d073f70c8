const countRolls = (rolls: number[]): number[] =>
  [1, 2, 3, 4, 5, 6].map((face) => rolls.filter((roll) => roll === face).length);
