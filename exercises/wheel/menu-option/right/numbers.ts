function getMenuOption(): number {
  printMenu();
  let option = Number(prompt("Choose 1-4:"));
  while (!Number.isInteger(option) || option < 1 || option > 4) {
    console.log("That is not a valid option!");
    option = Number(prompt("Choose 1-4:"));
  }
  return option;
}
