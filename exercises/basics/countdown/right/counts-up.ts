const start = Number(prompt("Start from?"));
for (let i = 0; i < start; i++) {
  console.log(start - i);
}
console.log("Lift off!");
