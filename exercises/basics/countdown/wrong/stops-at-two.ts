// expect: After the answer "3", the program should count 3, 2, 1, but it counted 3, 2
// cause: The loop stops one short. Use >= to include 1.
const start = Number(prompt("Start from?"));
for (let count = start; count > 1; count--) {
  console.log(count);
}
console.log("Lift off!");
