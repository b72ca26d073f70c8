// Copy in the code from your plan, or make your plan here in comments.
//
// Ready to call:
//   choosePuzzle()                    makeUsedLetters()
//   maskPhrase(phrase, usedLetters)   countLetter(phrase, letter)
//   getMenuOption()                   spinWheel()
//   getAConsonant(usedLetters)        getAVowel(usedLetters)
//   canBuyVowel(money)                hasVowelsLeft(usedLetters)

/** Plays one game of Spin the Wheel. */
function main(): void {
  // 5. Play the game, by your own plan.
}

main();
