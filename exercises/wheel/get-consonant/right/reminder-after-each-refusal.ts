// Tells the rules again after each refusal, and says what became of a good answer.
function getAConsonant(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Consonant: ").toUpperCase();
    const index = letter.charCodeAt(0) - 65;
    if (letter.length !== 1) console.log("That isn't a single letter.");
    else if (index < 0 || index > 25) console.log("That isn't a letter.");
    else if (isAVowel(letter)) console.log("That is a vowel.");
    else if (usedLetters[index]) console.log("You already guessed that.");
    else {
      usedLetters[index] = true;
      console.log(`${letter} joins the letters already guessed.`);
      return letter;
    }
    console.log("Remember: one letter, no vowels, nothing you have already guessed.");
  }
}
