// expect: getClues("546", "456") should return "Fermi Pico Pico", but it returned "Pico Pico Fermi"
// cause: The clues come in the order of the places, which gives the answer away. Sort them before you join them.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  if (guess === secretNum) {
    return "You got it!";
  }

  const clues: string[] = [];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      clues.push("Fermi");
    } else if (secretNum.includes(guess[place])) {
      clues.push("Pico");
    }
  }

  if (clues.length === 0) {
    return "Bagels";
  }
  return clues.join(" ");
}
