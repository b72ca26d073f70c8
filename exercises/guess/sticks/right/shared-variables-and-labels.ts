let sticks = 13;
let winner = "";
function playerTurn(): void {
  while (true) {
    console.log("Sticks left: " + sticks);
    const n = Number(prompt("1, 2 or 3?"));
    if (n > sticks) {
      console.log(`There are only ${sticks}.`);
    } else if (n === 1 || n === 2 || n === 3) {
      sticks = sticks - n;
      console.log(`You take ${n}.`);
      break;
    }
  }
  if (sticks === 0) winner = "player";
}
function computerTurn(): void {
  let n = 2;
  if (sticks <= 3) n = sticks;
  sticks = sticks - n;
  console.log("Computer takes: " + n);
  if (sticks === 0) winner = "computer";
}
function main(): void {
  while (winner === "") {
    playerTurn();
    if (winner === "") computerTurn();
  }
  console.log("Sticks left: 0");
  if (winner === "player") console.log("You took the last stick, so you win!");
  else console.log("The computer took the last stick. You lose, and the computer wins.");
}
main();
