// expect: Door 1 never lost in 60 games
// cause: The random number has decimals, so it never equals a door. Round it down with Math.floor.
const DOORS = 3;
const dragon = (Math.random() * DOORS) + 1;
const door = Number(prompt("Door 1, 2 or 3?"));
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
