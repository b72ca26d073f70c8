/** Prints the four things that the player can do. */
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
  console.log("4. Quit");
}

printMenu();
const choice = prompt("Well?");
console.log(choice);
