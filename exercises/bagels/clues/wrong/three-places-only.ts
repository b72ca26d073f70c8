// expect: getClues("0", "7") should return "Bagels", but it returned "Fermi Fermi"
// cause: The loop always looks at three places. Use the length of the guess.
/** Returns the clues that a guess earns against the secret. */
function getClues(guess: string, secretNum: string): string {
  if (guess === secretNum) {
    return "You got it!";
  }

  const clues: string[] = [];
  for (let place = 0; place < 3; place++) {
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
