function isAVowel(letter: string): boolean {
  return /[aeiou]/i.test(letter);
}
