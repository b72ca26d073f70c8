const DOORS = 3;

// 2.1 Hide the dragon.
const dragon = Math.floor(Math.random() * DOORS) + 1;

// 2.2 Read a door.
const door = Number(prompt("Door 1, 2 or 3?"));

// 2.3 Say what is behind it.
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
