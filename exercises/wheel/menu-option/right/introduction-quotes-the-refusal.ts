function getMenuOption(): number {
  let t = "";
  console.log("If you slip, I say:\nThat isn't a valid option.");
  printMenu();
  while (true) {
    t = prompt("Choice: ");
    if (/^[1-4]$/.test(t)) {
      return Number(t);
    }
    console.log("That isn't a valid option.");
  }
}
