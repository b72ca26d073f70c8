// expect: After the answer "50", the program should say "just right", but it printed nothing
// cause: Nothing is printed when both conditions are false. Add an else.
const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees < COOLEST) {
  console.log("Too cold!");
} else if (degrees > WARMEST) {
  console.log("Too hot!");
}
