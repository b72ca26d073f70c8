const start = Number(prompt("Start from?"));
console.log("Ready for lift off?");
for (let count = start; count >= 1; count--) {
  console.log(count);
}
console.log("Lift off!");
