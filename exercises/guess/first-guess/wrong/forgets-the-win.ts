// expect: it printed nothing
// cause: A right guess gets no reply. There are three cases: too low, too high, and exactly right.
const secret = 42;

const guess = Number(prompt("Take a guess:"));

if (guess < secret) {
  console.log("Too low");
} else if (guess > secret) {
  console.log("Too high");
}
