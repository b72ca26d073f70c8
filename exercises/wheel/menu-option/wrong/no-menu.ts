// expect: getMenuOption() should call printMenu
// cause: printMenu is never called, so the player cannot see the choices.
const OPTIONS = ["1", "2", "3", "4"];

function getMenuOption(): number {
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer);
}
