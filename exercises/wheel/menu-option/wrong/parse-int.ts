// expect: After the answer "2.5", getMenuOption should have asked again
function getMenuOption(): number {
  printMenu();
  let option = parseInt(prompt("Choose 1-4:"));
  while (!Number.isInteger(option) || option < 1 || option > 4) {
    console.log("That is not a valid option!");
    option = parseInt(prompt("Choose 1-4:"));
  }
  return option;
}
