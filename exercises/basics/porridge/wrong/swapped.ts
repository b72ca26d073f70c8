// expect: After the answer "20", the program should say "too cold", but it said "Just right."
// cause: A comparison points the wrong way. a < b means that a is the smaller.
const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees > COOLEST) {
  console.log("Too cold!");
} else if (degrees > WARMEST) {
  console.log("Too hot!");
} else {
  console.log("Just right.");
}
