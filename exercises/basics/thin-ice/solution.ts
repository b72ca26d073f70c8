const weight = Number(prompt("How heavy is your bag?"));
if (weight < 20) {
  console.log("The ice holds.");
} else {
  console.log("The ice breaks!");
}
