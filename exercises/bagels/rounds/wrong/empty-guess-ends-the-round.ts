// expect: After the answer "123", the program should say "not yet", but it said "Goodbye!"
// cause: An empty guess leaves the loop. Use continue to skip only the rest of this turn.
const SECRET = "456";

while (true) {
  console.log("A new round!");
  while (true) {
    const guess = prompt("Guess:");
    if (guess === "") {
      break;
    }
    if (guess === SECRET) {
      console.log("You got it!");
      break;
    }
    console.log("Not yet.");
  }
  if (!prompt("Again?").toLowerCase().startsWith("y")) {
    break;
  }
}
console.log("Goodbye!");
