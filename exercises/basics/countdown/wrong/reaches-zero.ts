// expect: ?
// cause: The loop goes round once too often. It should stop after 1.
const start = Number(prompt("Start from?"));
for (let count = start; count >= 0; count--) {
  console.log(count);
}
console.log("Lift off!");
