// expect: This loop never seems to end
// cause: The guess is read once, before the loop, so the same guess is judged again and again. Read it inside the loop.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

const guess = Number(prompt("Take a guess:"));
while (!won) {

  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
