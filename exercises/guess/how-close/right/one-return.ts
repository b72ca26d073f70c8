function getCloseness(guess: number, secret: number): string {
  const distance = guess - secret;
  let word = "Far";
  if (distance >= -5 && distance <= 5) word = "Close";
  if (distance === 0) word = "Right";
  return word;
}
