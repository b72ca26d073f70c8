function getMenuOption(): number {
  printMenu();
  const option = Number(prompt(">"));
  if ([1, 2, 3, 4].includes(option)) return option;
  console.log("That’s not a valid option");
  return getMenuOption();
}
