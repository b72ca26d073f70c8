while (true) {
  const guess = prompt();
  if (guess === "") console.log("Type something.");
  else if (guess !== "456") console.log("Not yet!");
  else {
    console.log("You got it");
    if (prompt("Again?").toUpperCase()[0] !== "Y") break;
  }
}
console.log("Goodbye");
