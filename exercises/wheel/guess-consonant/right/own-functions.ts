const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function getAConsonant(usedLetters: boolean[]): string {
  while (true) {
    const letter = prompt("Guess (1 letter, not already guessed):").toUpperCase();
    const index = ALPHABET.indexOf(letter);
    if (letter.length !== 1) {
      console.log(`"${letter}" isn't a single letter.`);
    } else if (index < 0) {
      console.log(`"${letter}" isn't a letter.`);
    } else if (isAVowel(letter)) {
      console.log(`${letter} is a vowel.`);
    } else if (usedLetters[index]) {
      console.log(`You already guessed ${letter}.`);
    } else {
      usedLetters[index] = true;
      return letter;
    }
  }
}

const used: boolean[] = new Array(26).fill(false);
let left = 5;
while (left > 0) {
  if (getAConsonant(used) === "X") {
    console.log(`Correctly guessed in ${6 - left} tries`);
    break;
  }
  left--;
  console.log("Not right");
  console.log(`${left} guesses left`);
}
if (left === 0) console.log("You did not guess X");
