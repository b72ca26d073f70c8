// expect: After the answer "20", the program should say only "too cold", but it also said "just right"
// cause: A second if starts a new choice, so two replies can be printed. Join them with else if.
const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees < COOLEST) {
  console.log("Too cold!");
}
if (degrees > WARMEST) {
  console.log("Too hot!");
} else {
  console.log("Just right.");
}
