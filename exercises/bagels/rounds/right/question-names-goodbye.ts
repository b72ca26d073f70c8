let isPlaying = true;
while (isPlaying) {
  const guess = prompt("Guess:");
  if (guess === "456") {
    console.log("You got it!");
    isPlaying = prompt("Play again, or say goodbye?").toLowerCase().startsWith("y");
  } else if (guess !== "") {
    console.log("Not yet.");
  }
}
console.log("Goodbye!");
