// expect: was always the same the second time as the first time
// cause: The coins are rolled once, before the loop. Roll them inside it.
const finds: number[] = [];
const coins = rollDie(6);
let isAwake = false;
while (!isAwake && finds.length < 3) {
  if (readDoor() === rollDie(3)) {
    console.log("The dragon wakes!");
    isAwake = true;
  } else {
    showFind(coins);
    finds.push(coins);
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
