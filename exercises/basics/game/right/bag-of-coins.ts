const finds: number[] = [];
let isAwake = false;
while (!isAwake && finds.length < 3) {
  if (readDoor() === rollDie(3)) {
    console.log("The dragon wakes!");
    isAwake = true;
  } else {
    const coins = rollDie(6);
    console.log(`You find a dusty bag of ${coins} coins!`);
    finds.push(coins);
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
