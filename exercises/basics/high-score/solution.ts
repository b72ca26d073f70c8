const best = Number(prompt("Best score so far?"));
const score = Number(prompt("Your score?"));
if (score > best) {
  console.log("A new record!");
} else {
  console.log("Try again.");
}
