let left = 3;
let guess = 0;
while (left > 0 && guess !== 42) {
  guess = Number(prompt("Guess:"));
  left--;
  if (guess < 42) console.log("too low,", left, "left");
  if (guess > 42) console.log("too high,", left, "left");
}
console.log(guess === 42 ? "you got it" : "number was 42");
