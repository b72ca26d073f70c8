function printStatus(puzzle: string, usedLetters: boolean[], total: number, chancesLeft: number): void {
  if (chancesLeft === 1) {
    console.log("Only 1 chance left!");
  } else {
    console.log("You have", chancesLeft, "chances left.");
  }
  console.log("Your total is $" + total);
  console.log(maskPhrase(puzzle, usedLetters).split("").join(" "));
}
