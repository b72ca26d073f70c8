const answer = prompt("What is white, and falls from the sky?");
if (answer === "snow") {
  console.log("Well done!");
} else {
  console.log("Bad luck.");
}
