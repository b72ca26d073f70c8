// expect: should have asked again
// cause: Every object has a few names of its own, such as "constructor". Keep the options in an array, and use includes.
function getMenuOption(): number {
  let t = "";
  printMenu();
  while (true) {
    t = prompt("Choice: ");
    if (({ 1: true, 2: true, 3: true, 4: true } as Record<string, boolean>)[t]) {
      return Number(t);
    }
    console.log(`${t} isn't a valid option.`);
  }
}
