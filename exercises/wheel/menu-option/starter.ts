/** Shows the menu, and asks until the answer is one of its numbers. */
function getMenuOption(): number {
  // 1.3 Read a choice.
  //   Print the menu, and ask.
  //   While the answer is no good, say so and ask again.
  //   Return it as a number.
  return 0;
}

/** Tests getMenuOption. */
function main(): void {
  // Try 1 and 4, which should work. Try 0, 5 and hello, which should not.
  console.log("It returned", getMenuOption());
}

main();
