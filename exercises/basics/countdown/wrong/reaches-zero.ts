// expect: After the answer "3", the program should count 3, 2, 1, but it counted 3, 2, 1, 0
// cause: The loop goes round once too often. It should stop after 1.
const start = Number(prompt("Start from?"));
for (let count = start; count >= 0; count--) {
  console.log(count);
}
console.log("Lift off!");
