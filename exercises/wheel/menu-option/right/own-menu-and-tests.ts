/** Prints the four things that the player can do. */
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
  console.log("4. Quit");
}

function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Anything but 1 to 4 isn't a valid option. Choose:"));
  while (!Number.isInteger(option) || option < 1 || option > 4) {
    console.log("That is not a valid option!");
    option = Number(prompt("Anything but 1 to 4 isn't a valid option. Choose:"));
  }
  return option;
}

while (true) console.log(getMenuOption());
