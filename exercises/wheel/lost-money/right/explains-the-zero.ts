console.log("Type four prizes.");
let total = 0;
for (let n = 1; n <= 4; n++) {
  const prize = Number(prompt(`Prize ${n} (0 is bankrupt)?`));
  total += prize;
  if (prize === 0) {
    console.log(`Bankrupt! You lose $${total}.`);
    total = 0;
  }
  console.log(`Your total is $${total}.`);
}
console.log("Goodbye.");
