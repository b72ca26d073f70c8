/** Prints the four things that the player can do. */
function printMenu(): void {
  // 1.2 Print the menu.
}

/** Tests printMenu. */
function main(): void {
  printMenu();
}

main();
