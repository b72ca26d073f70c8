const start = Number(prompt("Start from?"));
for (let count = start; count >= 1; count--) {
  console.log(count);
}
console.log("Lift off!");
