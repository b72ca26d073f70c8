function printStatus(puzzle: string, usedLetters: boolean[], total: number, chancesLeft: number): void {
  const board = maskPhrase(puzzle, usedLetters);
  console.log("====================");
  console.log("Board:", board);
  console.log(`The total is: $${total} (${chancesLeft} of 5 chances left)`);
  console.log("====================");
}

printStatus("GRAND PIANO", makeUsedLetters(), 0, 5);
