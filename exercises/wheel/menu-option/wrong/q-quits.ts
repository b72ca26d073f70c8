// expect: After the answer "q", getMenuOption should have asked again
// cause: A letter is taken as a short way to pick an option. Only 1, 2, 3 and 4 are options.
const OPTIONS = ["1", "2", "3", "4"];

/** Shows the menu, and asks until the answer is one of its numbers. */
function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    if (answer === "q") {
      return 4;
    }
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer);
}
