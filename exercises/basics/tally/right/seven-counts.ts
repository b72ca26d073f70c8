function countRolls(rolls: number[]): number[] {
  const seen = [0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < rolls.length; i++) seen[rolls[i]]++;
  return [seen[1], seen[2], seen[3], seen[4], seen[5], seen[6]];
}
