// expect: After the answer "1", the program should say "total is 3", but it said "total is 2"
// cause: The coins are rolled twice, so the number shown is not the number kept. Roll once, into a variable.
const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;
let isAwake = false;
const finds: number[] = [];
console.log("DRAGON DOORS");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);
while (!isAwake && finds.length < ROOMS) {
  const dragon = rollDie(DOORS);
  const door = readDoor();
  if (door === dragon) {
    console.log("The dragon wakes! Run!");
    isAwake = true;
  } else {
    const coins = rollDie(MOST_COINS);
    showFind(coins);
    finds.push(rollDie(MOST_COINS));
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
