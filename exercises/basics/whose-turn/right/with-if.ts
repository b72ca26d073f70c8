const rest = Number(prompt("Turn?")) % 4;
if (rest === 0) {
  console.log("It belongs to player 4.");
} else {
  console.log(`It belongs to player ${rest}.`);
}
