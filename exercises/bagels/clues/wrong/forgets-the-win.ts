// expect: getClues("456", "456") should return "You got it!", but it returned "Fermi Fermi Fermi"
// cause: A right guess gets a row of Fermis. Test for the win first, and return early.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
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
  clues.sort();
  return clues.join(" ");
}
