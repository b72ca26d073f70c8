// expect: After the answer "39.5", the program should say "too cold"
// cause: There are temperatures between 39 and 40. Test whether it is below 40.
// when: _ <= 39
const degrees = Number(prompt("Temperature?"));
if (degrees <= 39) {
  console.log("Too cold!");
} else if (degrees > 60) {
  console.log("Too hot!");
} else {
  console.log("Just right!");
}
