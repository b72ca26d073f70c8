// expect: should ask a question with prompt
// cause: The question is printed, but nothing waits for an answer. prompt shows a question and waits.
const secret = 42;

console.log("Take a guess:");
const guess = 30;

if (guess < secret) {
  console.log("Too low");
} else if (guess > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
