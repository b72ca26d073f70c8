// expect: After the answer "3", the program should say "lift off" only after 1, but it said it sooner
// cause: The last message is inside the loop, or above it. Move it after the loop's closing brace.
const start = Number(prompt("Start from?"));
for (let count = start; count >= 1; count--) {
  console.log(count);
  console.log("Lift off!");
}
