function getAVowel(usedLetters: boolean[]): string {
  let problem = "";
  while (true) {
    const letter = prompt(`${problem} Vowel?`).toUpperCase();
    if (letter.length !== 1) problem = "That is not a single letter.";
    else if (!/[A-Z]/.test(letter)) problem = "That is not a letter.";
    else if (!"AEIOU".includes(letter)) problem = "That is not a vowel.";
    else if (usedLetters[letterIndex(letter)]) problem = "Already guessed!";
    else {
      usedLetters[letterIndex(letter)] = true;
      return letter;
    }
  }
}
