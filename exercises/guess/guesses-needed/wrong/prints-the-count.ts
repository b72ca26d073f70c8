// expect: Printing only shows a value
// cause: The answer is printed, but not returned. Printing shows it to the player; only return hands it back to the code that called the function.
function guessesNeeded(count: number): void {
  let left = count;
  let guessesMade = 0;
  while (left > 0) {
    guessesMade = guessesMade + 1;
    left = Math.floor(left / 2);
  }
  console.log(guessesMade);
}
