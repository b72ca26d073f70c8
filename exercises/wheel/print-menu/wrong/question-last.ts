// expect: printMenu() should print the question and then options 1 to 4, in that order
// cause: The question comes after the choices. Print it first.
function printMenu(): void {
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
  console.log("4. Quit");
  console.log("What do you want to do next?");
}
