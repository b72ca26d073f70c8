const answer = prompt("What is white, and falls from the sky?");
if (answer === "rain") {
  console.log("Well done!");
} else {
  // Say bad luck.

}
