/** Shows the board, the total and the chances. */
function printStatus(
  puzzle: string,
  usedLetters: boolean[],
  total: number,
  chancesLeft: number,
): void {
  console.log(maskPhrase(puzzle, usedLetters));
  console.log(`Your total is $${total}.`);
  console.log(`${chancesLeft} chances left.`);
}
