console.log("Find gold and you win. Find the dragon and you lose.");
const pick = prompt("Door?");
const bad = `${Math.floor(Math.random() * 3 + 1)}`;
if (pick !== bad) {
  console.log("You win! It was behind", bad);
} else {
  console.log("You lose!");
}
