function hasDigit(word: string): boolean {
  let count = 0;
  for (let i = 0; i < word.length; i++) {
    if (word[i] >= "0" && word[i] <= "9") count++;
  }
  return count > 0;
}
