// expect: ?
// cause: The count always starts at 3. Start it at the answer.
const start = Number(prompt("Start from?"));
for (let count = 3; count >= 1; count--) {
  console.log(count);
}
console.log("Lift off!");
