// expect: It should lose about one in three
// cause: Math.round gives doors 1 and 3 half the chance of door 2. Use Math.floor.
// when: Math.round(Math.random() * 2)
const dragon = Math.round(Math.random() * 2) + 1;
const door = Number(prompt("Door 1, 2 or 3?"));
if (door === dragon) {
  console.log("You lose!");
} else {
  console.log("You win!");
}
