// expect: In some games all three doors win
// cause: The dragon has too many hiding places. Multiply by the number of doors.
const DOORS = 4;
const dragon = Math.floor(Math.random() * DOORS) + 1;
const door = Number(prompt("Door 1, 2 or 3?"));
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
