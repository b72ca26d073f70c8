// expect: After the answer "3", the program should count 3, 2, 1, but it counted 3, 3, 3
// cause: The loop prints the starting number each time. Print the variable that counts.
const start = Number(prompt("Start from?"));
for (let count = start; count >= 1; count--) {
  console.log(start);
}
console.log("Lift off!");
