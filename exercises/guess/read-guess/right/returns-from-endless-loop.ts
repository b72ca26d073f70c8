function readGuess(): number {
  while (true) {
    const n = Number(prompt("Guess (1-100): "));
    if (n >= 1 && n <= 100 && n % 1 === 0) {
      return n;
    }
    console.log("Nope!");
  }
}
