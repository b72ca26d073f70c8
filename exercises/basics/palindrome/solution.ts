/** Returns whether a word is the same forwards and backwards. */
function isPalindrome(word: string): boolean {
  const small = word.toLowerCase();
  for (let index = 0; index < small.length; index++) {
    if (small[index] !== small[small.length - 1 - index]) {
      return false;
    }
  }
  return true;
}
