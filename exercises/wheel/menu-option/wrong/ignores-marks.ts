// expect: After the answer "2)", getMenuOption should have asked again
// cause: Marks after the number are dropped. The whole answer must be 1, 2, 3 or 4.
const OPTIONS = ["1", "2", "3", "4"];

/** Shows the menu, and asks until the answer is one of its numbers. */
function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer.replace(/\W+$/, ""))) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer.charAt(0));
}
