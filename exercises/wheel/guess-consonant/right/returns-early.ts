function play(): number {
  const used: boolean[] = [];
  for (let i = 0; i < 26; i++) used.push(false);
  for (let turn = 1; turn <= 5; turn++) {
    console.log(`Guess ${turn} of 5`);
    const letter = getAConsonant(used);
    if (letter === "X") return turn;
    console.log(letter, "is not right,", 5 - turn, turn === 4 ? "guess left" : "guesses left");
  }
  return 0;
}
const tries = play();
console.log(tries > 0 ? `You correctly guessed it in ${tries} ${tries === 1 ? "try" : "tries"}.` : "Sorry, you did not guess X.");
