const secret = 42;

while (true) {
  const guess = Number(prompt("Take a guess, or 0 to give up:"));
  if (guess === 0) {
    console.log(`The number was ${secret}.`);
    break;
  }

  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    break;
  }
}
