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
      if (!prompt("Again?").toLowerCase().startsWith("y")) {
        break;
      }
    }
    console.log("Not yet.");
  }
}
console.log("Goodbye!");
