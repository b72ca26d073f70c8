const ROOMS = 3;
const DOORS = 3;
const MOST_COINS = 6;

// 0. Set up the variables.
let isAwake = false;
const finds: number[] = [];

// 1. Show the title.
console.log("DRAGON DOORS");
console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`);

// 2. Try rooms until the dragon wakes or none is left.
while (!isAwake && finds.length < ROOMS) {
  // 2.1 Hide the dragon.
  const dragon = rollDie(DOORS);

  // 2.2 Read a door.
  const door = readDoor();

  // 2.3 Say what is behind it.
  if (door === dragon) {
    console.log("The dragon wakes! Run!");
    isAwake = true;
  } else {
    // 2.4 Collect the coins.
    const coins = rollDie(MOST_COINS);
    showFind(coins);
    finds.push(coins);
  }
}

// 3. Count the gold.
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
