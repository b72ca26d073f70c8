// expect: The player lost most games
// cause: The replies are the wrong way round. The dragon's door is the one that loses.
const DOORS = 3;
const dragon = Math.floor(Math.random() * DOORS) + 1;
const door = Number(prompt("Door 1, 2 or 3?"));
if (door !== dragon) {
  console.log("The dragon! You lose.");
} else {
  console.log("Gold! You win!");
}
