const secret = 42;
let won = false;

while (!won) {
  const guess = Number(prompt("Take a guess:"));
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
