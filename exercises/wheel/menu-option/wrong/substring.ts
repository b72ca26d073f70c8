// expect: After the answer "12", getMenuOption should have asked again
// cause: A string includes every piece of itself, such as 12 and the empty text. Use an array of the four answers.
const OPTIONS = "1234";

function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return Number(answer);
}
