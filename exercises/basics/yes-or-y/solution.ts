const answer = prompt("Do you want to play?");
if (answer === "yes" || answer === "y") {
  console.log("The game starts!");
} else {
  console.log("Maybe later.");
}
