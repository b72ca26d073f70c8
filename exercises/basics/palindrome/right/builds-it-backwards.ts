function isPalindrome(word: string): boolean {
  let backwards = "";
  for (const letter of word) {
    backwards = letter + backwards;
  }
  return backwards.toUpperCase() === word.toUpperCase();
}
