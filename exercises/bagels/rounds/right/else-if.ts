const SECRET = "456";

while (true) {
  console.log("A new round!");
  while (true) {
    const guess = prompt("Guess:");
    if (guess === "") {
      continue;
    } else if (guess === SECRET) {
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
