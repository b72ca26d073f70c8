/** Returns how far apart two numbers are. */
function getDistance(a: number, b: number): number {
  if (a > b) {
    return a - b;
  }
  return b - a;
}

const secret = 42;
// 0 means that there has been no guess yet.
let lastDistance = 0;

while (true) {
  const guess = Number(prompt("Take a guess:"));
  if (guess === secret) {
    console.log("You got it!");
    break;
  }

  const distance = getDistance(guess, secret);
  if (lastDistance === 0) {
    console.log("Keep going.");
  } else if (distance < lastDistance) {
    console.log("Warmer");
  } else if (distance > lastDistance) {
    console.log("Colder");
  } else {
    console.log("Same distance");
  }
  lastDistance = distance;
}
