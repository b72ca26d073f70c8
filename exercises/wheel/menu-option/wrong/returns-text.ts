// expect: After the answer "1", getMenuOption should return 1
// cause: The answer is still text. Turn it into a number.
const OPTIONS = ["1", "2", "3", "4"];

function getMenuOption(): number {
  printMenu();
  let answer = prompt("Your choice:");
  while (!OPTIONS.includes(answer)) {
    console.log(`"${answer}" isn't a valid option.`);
    answer = prompt("Your choice:");
  }
  return answer;
}
