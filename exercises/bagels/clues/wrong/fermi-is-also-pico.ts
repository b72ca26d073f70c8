// expect: getClues("412", "456") should return "Fermi", but it returned "Fermi Pico"
// cause: A digit in the right place earns a Pico as well as a Fermi. Use else if, so that a place earns one clue at most.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  if (guess === secretNum) {
    return "You got it!";
  }

  const clues: string[] = [];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      clues.push("Fermi");
    }
    if (secretNum.includes(guess[place])) {
      clues.push("Pico");
    }
  }

  if (clues.length === 0) {
    return "Bagels";
  }
  clues.sort();
  return clues.join(" ");
}
