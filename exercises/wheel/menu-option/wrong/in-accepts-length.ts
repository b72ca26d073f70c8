// expect: should have asked again
// cause: `in` looks at the names of an array, such as "length", and not at its items. Use includes.
// when: _ in _
function getMenuOption(): number {
  let t = "";
  printMenu();
  while (true) {
    t = prompt("Choice: ");
    if (t in [0, 1, 2, 3, 4] && t !== "0") {
      return Number(t);
    }
    console.log(`${t} isn't a valid option.`);
  }
}
