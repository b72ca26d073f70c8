// expect: getClues("412", "456") should return "Fermi", but it returned "Bagels"
// cause: The loop starts at 1, but the first place is number 0.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  if (guess === secretNum) {
    return "You got it!";
  }

  const clues: string[] = [];
  for (let place = 1; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      clues.push("Fermi");
    } else if (secretNum.includes(guess[place])) {
      clues.push("Pico");
    }
  }

  if (clues.length === 0) {
    return "Bagels";
  }
  clues.sort();
  return clues.join(" ");
}
