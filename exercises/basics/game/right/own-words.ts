const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;
let isAwake = false;
const finds: number[] = [];
console.log("If the dragon wakes, you run. If not, you escape.");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);
while (!isAwake && finds.length < ROOMS) {
  const dragon = rollDie(DOORS);
  const door = readDoor();
  if (door === dragon) {
    console.log("The dragon wakes! Run!");
    isAwake = true;
  } else {
    const coins = rollDie(MOST_COINS);
    console.log(`Phew! YOU FIND ${coins} gold. So far the total is ${getTotal(finds) + coins}`);
    finds.push(coins);
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
