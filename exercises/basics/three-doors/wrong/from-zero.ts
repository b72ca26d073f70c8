// expect: Door 3 never lost in 60 games
// cause: The dragon hides behind 0, 1 or 2. Add 1 after rounding down.
const DOORS = 3;
const dragon = Math.floor(Math.random() * DOORS);
const door = Number(prompt("Door 1, 2 or 3?"));
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
