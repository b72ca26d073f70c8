// expect: getClues("444", "456") should return "Fermi Pico Pico", but it returned "Fermi"
// cause: It looks for the secret's digits in the guess, which goes wrong when the guess repeats a digit. Look for each digit of the guess in the secret.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  if (guess === secretNum) {
    return "You got it!";
  }

  const clues: string[] = [];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      clues.push("Fermi");
    } else if (guess.includes(secretNum[place])) {
      clues.push("Pico");
    }
  }

  if (clues.length === 0) {
    return "Bagels";
  }
  clues.sort();
  return clues.join(" ");
}
