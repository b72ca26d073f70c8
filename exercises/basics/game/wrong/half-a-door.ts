// expect: After the answer "2.5", the program should only ask again
const finds: number[] = [];
let isAwake = false;
while (!isAwake && finds.length < 3) {
  let door = 0;
  while (!(door >= 1 && door <= 3)) {
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  if (door === rollDie(3)) {
    console.log("The dragon wakes!");
    isAwake = true;
  } else {
    const coins = rollDie(6);
    showFind(coins);
    finds.push(coins);
  }
}
if (!isAwake) {
  console.log("You escape!");
}
console.log(`Your total is ${getTotal(finds)}.`);
