// expect: should say "in 1 try"
// cause: The winning guess is not counted as a try.
const SECRET = "X";
const MAX_GUESSES = 5;
const LETTER_COUNT = 26;

function countOf(count: number, one: string, many: string): string {
  if (count === 1) {
    return `${count} ${one}`;
  }
  return `${count} ${many}`;
}

function main(): void {
  // Set up the variables.
  const usedLetters: boolean[] = new Array(LETTER_COUNT).fill(false);
  let guessesMade = 0;
  let won = false;
  console.log("I am thinking of a consonant.");

  // Take guesses until one is right or none is left.
  while (!won && guessesMade < MAX_GUESSES) {
    const letter = getAConsonant(usedLetters);
    guessesMade += 1;
    won = letter === SECRET;
    if (!won) {
      const left = countOf(MAX_GUESSES - guessesMade, "guess", "guesses");
      console.log(`${letter} is not right. You have ${left} left.`);
    }
  }

  // Say how the game ended.
  if (won) {
    const tries = countOf(guessesMade - 1, "try", "tries");
    console.log(`You correctly guessed ${SECRET} in ${tries}!`);
  } else {
    console.log(`You did not guess ${SECRET}. Better luck next time!`);
  }
}

main();
