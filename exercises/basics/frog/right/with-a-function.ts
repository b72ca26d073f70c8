function metresFor(move: string): number {
  if (move !== "jump") return 2;
  const roll = rollDie(6);
  console.log(`You roll ${roll}.`);
  if (roll === 1 || roll === 2) {
    console.log("The frog slides back to where it was.");
    return 0;
  }
  console.log(`Up ${roll} metres!`);
  return roll;
}

let height = 0;
let turns = 0;
while (height < 10) {
  height += metresFor(prompt("Climb or jump?"));
  turns++;
  console.log(`${Math.max(0, 10 - height)} metres left.`);
}
console.log(`That took ${turns} turns.`);
