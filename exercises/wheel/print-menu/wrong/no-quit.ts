// expect: printMenu() should say "4 quit"
// cause: The last choice is missing.
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
}
