function draw(count: number): void {
  let row = "";
  for (let i = 0; i < count; i++) row += "| ";
  console.log(row);
  console.log(count === 1 ? "There is 1 stick left" : `There are ${count} sticks left`);
}
function best(count: number): number {
  return count % 4 === 0 ? 3 : count % 4;
}
console.log("THIRTEEN STICKS");
console.log("You take 1, 2 or 3 sticks. Then the computer takes 1, 2 or 3.");
console.log("Take the last one and you win. If I take it, you lose.");
let pile = 13;
let mine = false;
while (pile > 0) {
  draw(pile);
  if (mine) {
    console.log(`Computer takes ${best(pile)} stick(s)`);
    pile -= best(pile);
  } else {
    let text = prompt("Your move (1-3):");
    while (!["1", "2", "3"].includes(text) || Number(text) > pile) text = prompt("No! Your move (1-3):");
    pile -= Number(text);
  }
  mine = !mine;
}
console.log(mine ? "*** YOU WIN ***" : "Sorry, you lose!");
