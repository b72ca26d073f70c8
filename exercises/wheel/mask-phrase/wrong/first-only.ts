// expect: With H, L, N, O used, "HOT AIR BALLOON" should become "HO_ ___ __LLOON", but maskPhrase returned "HO_ ___ _ALLOON"
// cause: replace changes only the first match, so a repeated letter is given away.
// when: _.replace(_, "_")
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  for (let i = 0; i < 26; i++) {
    if (!usedLetters[i]) phrase = phrase.replace(String.fromCharCode(65 + i), "_");
  }
  return phrase;
}
