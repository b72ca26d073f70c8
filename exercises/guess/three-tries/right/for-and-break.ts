for (let n = 1; n <= 3; n++) {
  const guess = Number(prompt(`Guess ${n} of 3:`));
  if (guess === 42) {
    console.log("You got it!");
    break;
  }
  console.log(guess < 42 ? "That is too low." : "That is too high.");
  if (n === 3) console.log("Sorry, my number was 42.");
}
