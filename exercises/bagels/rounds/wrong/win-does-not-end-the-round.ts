// expect: After the answer "no", the program should end, but it asked another question
// cause: After a win the inner loop goes on. Leave it with break.
const SECRET = "456";

while (true) {
  console.log("A new round!");
  while (true) {
    const guess = prompt("Guess:");
    if (guess === "") {
      continue;
    }
    if (guess === SECRET) {
      console.log("You got it!");
      continue;
    }
    console.log("Not yet.");
  }
  if (!prompt("Again?").toLowerCase().startsWith("y")) {
    break;
  }
}
console.log("Goodbye!");
