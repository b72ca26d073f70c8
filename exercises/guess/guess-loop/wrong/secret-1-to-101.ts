// expect: the secret is above 100
// cause: The secret can be 101, which is outside the range. Check the top end of your random number.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * 101) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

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
