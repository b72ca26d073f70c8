// expect: printMenu() should print the menu
// cause: The menu is returned. This function should print it.
// when: return _
// unless: console
function printMenu(): string {
  return "What do you want to do next?\n1. Spin the wheel\n2. Buy a vowel\n3. Guess the puzzle\n4. Quit";
}
