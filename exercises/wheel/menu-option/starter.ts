// Write getMenuOption here.

/** Tests getMenuOption. */
function main(): void {
  // Call your function here, and print what it returns.
}

main();
