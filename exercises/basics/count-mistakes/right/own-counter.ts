function countMistakes(first: string, second: string): number {
  let index = 0;
  let count = 0;
  for (const character of first) {
    if (character !== second[index]) count += 1;
    index++;
  }
  return count;
}
