function isPalindrome(word: string): boolean {
  let left = 0;
  let right = word.length - 1;
  while (left < right) {
    if (word[left].toLowerCase() !== word[right].toLowerCase()) return false;
    left++;
    right--;
  }
  return true;
}
