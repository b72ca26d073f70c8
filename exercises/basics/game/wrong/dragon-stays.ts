// expect: In 50 games of picking door 1, the dragon never woke after the first room
// cause: The dragon is hidden once, before the loop. Hide it inside the loop, so that it moves.
const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;
let isAwake = false;
const finds: number[] = [];
console.log("DRAGON DOORS");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);
const dragon = rollDie(DOORS);
while (!isAwake && finds.length < ROOMS) {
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
