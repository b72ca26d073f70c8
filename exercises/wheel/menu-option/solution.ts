const OPTIONS = ["1", "2", "3", "4"];

/** Shows the menu, and asks until the answer is one of its numbers. */
function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer);
}
