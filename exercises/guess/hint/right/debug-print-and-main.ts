function getHint(guess: number, secret: number): string {
  console.log("comparing", guess, secret);
  if (guess === secret) return "You got it!";
  return "Too " + (guess < secret ? "low" : "high");
}

function main(): void {
  while (true) {
    console.log(getHint(Number(prompt("Guess?")), 42));
  }
}

main();
