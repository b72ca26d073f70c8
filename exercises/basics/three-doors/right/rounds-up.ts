const DOORS = 3;
const dragon = Math.ceil(Math.random() * DOORS);
const door = Number(prompt("Door 1, 2 or 3?"));
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
