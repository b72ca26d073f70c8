// expect: should have asked again
// cause: Inside [ ] in a pattern, | is one more character to accept. Write [1-4].
function getMenuOption(): number {
  let t = "";
  printMenu();
  while (true) {
    t = prompt("Choice: ");
    if (/^[1|2|3|4]$/.test(t)) {
      return Number(t);
    }
    console.log(`${t} isn't a valid option.`);
  }
}
