// expect: After the answer "2.5", getMenuOption should have asked again
// cause: A number between the choices is let through. It must be whole.
function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Choose 1-4:"));
  while (Number.isNaN(option) || option < 1 || option > 4) {
    console.log("That is not a valid option!");
    option = Number(prompt("Choose 1-4:"));
  }
  return option;
}
