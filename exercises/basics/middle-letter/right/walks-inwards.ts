function middleLetter(word: string): string {
  let left = 0;
  let right = word.length - 1;
  while (left < right) {
    left++;
    right--;
  }
  return word[left];
}
