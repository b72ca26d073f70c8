const SHIELD = 5;
const POTION = 8;
const MOST = 20;

let health = Number(prompt("Your health?"));
let damage = Number(prompt("The giant's damage?"));
const answer = prompt("Do you have a shield?");

if (answer === "yes") {
  damage = damage - SHIELD;
}
if (damage < 0) {
  damage = 0;
}
health = health - damage;

if (health > 0) {
  health = health + POTION;
  if (health > MOST) {
    health = MOST;
  }
} else {
  health = 0;
}
console.log(`Health at the end: ${health}`);
