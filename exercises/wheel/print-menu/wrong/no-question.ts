// expect: printMenu() should say "what do you want to do next"
// cause: The question above the choices is missing.
function printMenu(): void {
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
  console.log("4. Quit");
}
