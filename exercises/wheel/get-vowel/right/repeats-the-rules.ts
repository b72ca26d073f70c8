const RULES =
  "I say no if it isn't a single letter, isn't a letter, isn't a vowel, or is already guessed.";

function getAVowel(usedLetters: boolean[]): string {
  let mistakes = 0;
  while (true) {
    const answer = prompt("Which vowel?").toUpperCase();
    if (answer.length !== 1) {
      console.log("That isn't a single letter.");
    } else if (!isALetter(answer)) {
      console.log("That isn't a letter.");
    } else if (!isAVowel(answer)) {
      console.log("That isn't a vowel.");
    } else if (usedLetters[letterIndex(answer)]) {
      console.log("You already guessed that.");
    } else {
      markUsed(usedLetters, answer);
      return answer;
    }
    mistakes += 1;
    if (mistakes % 3 === 1) {
      console.log(RULES);
    }
  }
}
