// expect: printMenu() should say "1 spin the wheel"
// cause: The choices have no numbers, so the player cannot tell what to type.
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("Spin the wheel");
  console.log("Buy a vowel");
  console.log("Guess the puzzle");
  console.log("Quit");
}
