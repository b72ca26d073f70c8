// expect: After the answer "0", getMenuOption should have asked again
// cause: 0 is let through, and the menu starts at 1. An empty answer becomes 0 too.
// when: _ < 0
// when: _ >= 0
function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Choose 1-4:"));
  while (!Number.isInteger(option) || option < 0 || option > 4) {
    console.log("That is not a valid option!");
    option = Number(prompt("Choose 1-4:"));
  }
  return option;
}
