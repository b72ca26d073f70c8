// expect: After the answer "4567", the program should say "not yet"
// cause: A guess that only contains the secret wins. Compare the whole guess with ===.
// when: _.includes("456")
let isPlaying = true;
while (isPlaying) {
  const guess = prompt("Guess:");
  if (guess.includes("456")) {
    console.log("You got it!");
    isPlaying = prompt("Again?").toLowerCase().startsWith("y");
  } else if (guess !== "") {
    console.log("Not yet.");
  }
}
console.log("Goodbye!");
