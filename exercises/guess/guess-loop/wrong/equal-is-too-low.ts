// expect: No guess from 1 to 100 gets
// cause: A right guess is caught by an earlier test. Less than or equal (<=) is also true when the two are equal, so use < there.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (!won) {
  const guess = Number(prompt("Take a guess:"));

  if (guess <= secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
