const degrees = Number(prompt("Temperature?"));
if (degrees < 40) {
  console.log("Too cold!");
} else if (degrees > 60) {
  console.log("Too hot!");
} else {
  console.log("Not too hot, not too cold. Just right!");
}
