function getCloseness(guess: number, secret: number): string {
  if (guess > secret + 5 || guess < secret - 5) return "Far";
  else if (guess !== secret) return "Close";
  else return "Right";
}
console.log(getCloseness(10, 42), "should be Far");
