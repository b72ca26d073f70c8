// expect: After the answer "5", getMenuOption should say "isn't a valid option"
// cause: The player is asked again without being told why.
function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Choose 1-4:"));
  while (!Number.isInteger(option) || option < 1 || option > 4) {
    option = Number(prompt("Choose 1-4:"));
  }
  return option;
}
