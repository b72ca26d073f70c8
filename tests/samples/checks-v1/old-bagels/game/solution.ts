const NUM_DIGITS = 3;
const MAX_GUESSES = 10;

/** Tells the player what the clues mean. */
function explainClues(): void {
  console.log(`I am thinking of ${NUM_DIGITS} different digits.`);
  console.log("Fermi:  a right digit in the right place.");
  console.log("Pico:   a right digit in the wrong place.");
  console.log("Bagels: no digit is right.");
}

/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  let answer = "";
  while (answer.length !== numDigits || !isOnlyDigits(answer)) {
    answer = prompt(`Type ${numDigits} digits:`);
  }
  return answer;
}

/** Plays one round, with a new secret. */
function playRound(): void {
  const secretNum = getSecretNum(NUM_DIGITS);
  for (let turn = 1; turn <= MAX_GUESSES; turn++) {
    console.log(`Guess ${turn} of ${MAX_GUESSES}.`);
    const guess = readDigits(NUM_DIGITS);
    console.log(getClues(guess, secretNum));
    if (guess === secretNum) {
      return;
    }
  }
  console.log(`You ran out of guesses. The answer was ${secretNum}.`);
}

/** Plays Bagels until the player has had enough. */
function main(): void {
  explainClues();
  while (true) {
    playRound();
    if (!playAgain()) {
      break;
    }
  }
}

main();
