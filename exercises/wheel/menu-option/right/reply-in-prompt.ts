const OPTIONS = ["1", "2", "3", "4"];

function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    answer = prompt(`${answer} isn't a valid option. Try again:`);
  }
  return Number(answer);
}
