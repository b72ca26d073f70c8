// expect: After the answer "1", the program should count 1, but it counted 3, 2, 1
// cause: The count always starts at 3. Start it at the answer.
const start = Number(prompt("Start from?"));
for (let count = 3; count >= 1; count--) {
  console.log(count);
}
console.log("Lift off!");
