const rolls = Number(prompt("How many rolls?"));
let sixes = 0;
for (let turn = 1; turn <= rolls; turn++) {
  const roll = Number(prompt("What did you roll?"));
  if (roll === 6) {
    sixes++;
  }
}
console.log(`Sixes: ${sixes}`);
