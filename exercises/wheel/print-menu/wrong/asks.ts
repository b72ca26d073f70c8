// expect: printMenu() should ask nothing
// cause: This function only prints. Asking is the job of the next one.
function printMenu(): void {
  console.log("What do you want to do next?");
  console.log("1. Spin the wheel");
  console.log("2. Buy a vowel");
  console.log("3. Guess the puzzle");
  console.log("4. Quit");
  prompt("Your choice:");
}
