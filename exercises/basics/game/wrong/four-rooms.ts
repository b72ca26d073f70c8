// expect: After the answer "1", the program should end, but it asked another question
// cause: The loop goes round once too often. Use < and not <=.
const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;
let isAwake = false;
const finds: number[] = [];
console.log("DRAGON DOORS");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);
while (!isAwake && finds.length <= ROOMS) {
  const dragon = rollDie(DOORS);
  const door = readDoor();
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
