// expect: Door 1 never lost in 60 games
// cause: The answer is still text. Turn it into a number with Number(...) first.
const DOORS = 3;
const dragon = Math.floor(Math.random() * DOORS) + 1;
const door = prompt("Door?");
if (door === dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
