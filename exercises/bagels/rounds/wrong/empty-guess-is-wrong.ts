// expect: After an empty answer, the program should just ask for a guess, but it said "not yet"
// cause: An empty guess is treated as a wrong one. Skip it with continue.
const SECRET = "456";

while (true) {
  console.log("A new round!");
  while (true) {
    const guess = prompt("Guess:");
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
