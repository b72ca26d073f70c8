const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees < COOLEST) {
  console.log("Too cold!");
}
if (degrees > WARMEST) {
  console.log("Too hot!");
}
if (degrees >= 40 && degrees <= 60) {
  console.log("Just right.");
}
