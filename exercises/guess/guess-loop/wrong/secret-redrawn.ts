// expect: Pick it once
// cause: A new secret is picked for every guess, so the replies contradict each other. Pick it once, before the loop.
const HIGHEST = 100;

let won = false;

let secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (!won) {
  secret = Math.floor(Math.random() * HIGHEST) + 1;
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
