const secret = 42;
let over = false;

while (!over) {
  const guess = Number(prompt("Take a guess, or 0 to give up:"));
  if (guess === 0) {
    console.log(`The number was ${secret}.`);
    over = true;
  }

  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    over = true;
  }
}
