function getHint(guess: number, secret: number): string {
  let reply = "You got it!";
  if (secret > guess) {
    reply = "Too low";
  } else if (secret < guess) {
    reply = "Too high";
  }
  return reply;
}
