function isAVowel(letter: string): boolean {
  for (const vowel of "aeiouAEIOU") {
    console.log("trying", vowel);
    if (vowel === letter) return true;
  }
  return false;
}
