// expect: getClues("412", "456") should return "Fermi", but it returned "Bagels"
// cause: Bagels is returned as soon as one digit misses. Wait until every place has been looked at.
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
    } else {
      return "Bagels";
    }
  }

  if (clues.length === 0) {
    return "Bagels";
  }
  clues.sort();
  return clues.join(" ");
}
