const start = Number(prompt("Start?"));
let gold = (start + Number(prompt("Chest?")) - 4) / 2;
const canBuy = gold >= 10;
if (canBuy) {
  gold = gold - 10;
}
if (!canBuy) {
  gold = gold + 1;
}
console.log("Your gold at the end is", gold);
