// expect: With no letter used, "GRAND PIANO" should become "_____ _____"
// cause: replace changes only the first match, so a repeated letter is given away.
// when: _.replace(_, "_")
function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  for (let i = 0; i < 26; i++) {
    if (!usedLetters[i]) phrase = phrase.replace(String.fromCharCode(65 + i), "_");
  }
  return phrase;
}
