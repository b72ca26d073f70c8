// expect: both "too low" and "you got it"
// cause: A guess that is too low is told "You got it!" as well. An else belongs only to the if just before it, so join the tests with else if.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (!won) {
  const guess = Number(prompt("Take a guess:"));

  if (guess < secret) {
    console.log("Too low");
  }
  if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
