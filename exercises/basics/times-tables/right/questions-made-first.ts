const TABLE = [2, 3, 4, 5, 6, 7, 8, 9];
const lefts: number[] = [];
const rights: number[] = [];
for (let i = 0; i < 6; i++) {
  lefts.push(TABLE[Math.floor(Math.random() * TABLE.length)]);
  rights.push(TABLE[Math.floor(Math.random() * TABLE.length)]);
}
const missed: string[] = [];
for (let i = 0; i < lefts.length; i++) {
  const sum = `${lefts[i]} * ${rights[i]}`;
  if (Number(prompt(`${i + 1}) ${sum} =`)) !== lefts[i] * rights[i]) {
    console.log(`WRONG! ANSWER IS: ${lefts[i] * rights[i]}`);
    missed.push(sum);
  } else {
    console.log("WELL DONE!");
  }
}
console.log(`Practise these: ${missed.join(", ")}`);
console.log(["YOU WIN THE DUEL", "DRAW", "YOU LOSE THE DUEL"][Math.sign(missed.length - 3) + 1]);
console.log(`The computer has ${missed.length}. You have ${6 - missed.length} out of 6.`);
