// expect: After the answer "a", getMenuOption should have asked again
// cause: if asks again only once. Use while.
const OPTIONS = ["1", "2", "3", "4"];

function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  if (!OPTIONS.includes(answer)) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer);
}
