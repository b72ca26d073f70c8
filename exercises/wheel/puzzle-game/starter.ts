// Ready to call:
//   choosePuzzle()                    makeUsedLetters()
//   maskPhrase(phrase, usedLetters)   countLetter(phrase, letter)
//   getMenuOption()                   spinWheel()
//   getAConsonant(usedLetters)        getAVowel(usedLetters)
//   canBuyVowel(money)                hasVowelsLeft(usedLetters)

/** The player uncovers a hidden phrase, letter by letter, to win prize money. */
function main(): void {
  // 1.
}

main();
