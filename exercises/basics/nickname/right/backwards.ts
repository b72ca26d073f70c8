function getNickname(word: string, count: number): string {
  let result = "";
  let i = count;
  while (i > 0) {
    i--;
    result = word[i] + result;
  }
  return result;
}
