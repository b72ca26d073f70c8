const COOLEST = 40;
const WARMEST = 60;
const degrees = Number(prompt("Temperature?"));
if (degrees < COOLEST) {
  console.log("Brr, far TOO COLD");
} else if (degrees > WARMEST) {
  console.log("Too hot!");
} else {
  console.log("That's just right!");
}
