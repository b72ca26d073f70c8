// expect: that was only guess 10
// cause: The game ends before the number is found. This version has no limit on guesses.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

for (let turn = 0; turn < 10 && !won; turn++) {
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
