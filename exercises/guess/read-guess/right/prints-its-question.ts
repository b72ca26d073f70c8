function readGuess(): number {
  console.log("Time to guess.");
  while (true) {
    console.log("What is your guess?");
    const answer = prompt();
    for (let n = 1; n <= 100; n++) {
      if (answer === String(n)) {
        console.log("Thank you.");
        return n;
      }
    }
    console.log("Sorry, no.");
  }
}
