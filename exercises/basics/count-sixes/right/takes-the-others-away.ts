const rolls = Number(prompt("Rolls?"));
let sixes = rolls;
for (let n = 0; n < rolls; n++) {
  if (prompt("Roll?") !== "6") sixes--;
}
console.log("The number of sixes is", sixes);
