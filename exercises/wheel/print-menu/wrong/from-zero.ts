// expect: printMenu() should say "1 spin the wheel"
// cause: The choices are numbered by their indexes, which start at 0. Add 1.
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("0. Spin the wheel");
  console.log("1. Buy a vowel");
  console.log("2. Guess the puzzle");
  console.log("3. Quit");
}
