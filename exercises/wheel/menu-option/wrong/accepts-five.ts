// expect: After the answer "5", getMenuOption should have asked again
// cause: 5 is let through, and the menu stops at 4.
// when: _ > 5
// when: _ <= 5
function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Choose 1-4:"));
  while (!Number.isInteger(option) || option < 1 || option > 5) {
    console.log("That is not a valid option!");
    option = Number(prompt("Choose 1-4:"));
  }
  return option;
}
