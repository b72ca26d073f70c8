// expect: After the answer "40", the program should say "just right", but it said "Too cold!"
// cause: 40 itself is just right. Use < and not <=.
const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees <= COOLEST) {
  console.log("Too cold!");
} else if (degrees > WARMEST) {
  console.log("Too hot!");
} else {
  console.log("Just right.");
}
