// expect: getClues("123", "456") should return "Bagels", but it returned ""
// cause: A guess that earns no clue gets an empty string. It should get Bagels.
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

  clues.sort();
  return clues.join(" ");
}
