/** Prints the four things that the player can do. */
function printMenu(): void {
  // To do.
}

/** Tests printMenu. */
function main(): void {
  printMenu();
}

main();
