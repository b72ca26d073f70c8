function hasVowelsLeft(usedLetters: boolean[]): boolean {
  let used = 0;
  for (const vowel of "aeiou") {
    if (usedLetters[letterIndex(vowel)]) used++;
  }
  return used < 5;
}
