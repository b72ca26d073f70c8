const a = prompt("Play?");
if (a !== "y" && a !== "yes") {
  console.log("Maybe later, then.");
} else {
  console.log("Good, the game starts.");
}
