// expect: printMenu() should say "2 buy a vowel"
// cause: Two choices have changed places.
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("1. Spin the wheel");
  console.log("2. Guess the puzzle");
  console.log("3. Buy a vowel");
  console.log("4. Quit");
}
