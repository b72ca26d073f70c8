// expect: After the answer "4", the program should only ask again, but it took it for a door
// cause: Any answer is taken for a door. readDoor asks until it gets a real one.
const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;
let isAwake = false;
const finds: number[] = [];
console.log("DRAGON DOORS");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);
while (!isAwake && finds.length < ROOMS) {
  const dragon = rollDie(DOORS);
  const door = Number(prompt("Door?"));
  if (door === dragon) {
    console.log("The dragon wakes! Run!");
    isAwake = true;
  } else {
    const coins = rollDie(MOST_COINS);
    showFind(coins);
    finds.push(coins);
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
