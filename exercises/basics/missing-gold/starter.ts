const bridge = 4;
const lamp = 10;
let gold = Number(prompt("Gold at the start?"));
const chest = Number(prompt("Gold in the chest?"));
const half = gold / 2;

gold = gold + chest;
gold = gold - bridge;
gold = gold - half;
if (gold >= lamp) {
  gold = gold - lamp;
}
if (gold < lamp) {
  gold = gold + 1;
}
console.log(`Gold at the end: ${gold}`);
