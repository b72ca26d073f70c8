function getMenuOption(): number {
  while (true) {
    printMenu();
    const answer = prompt().trim();
    if (/^[1-4]$/.test(answer)) return +answer;
    console.log("*** SORRY, THAT ISNT A VALID OPTION ***");
  }
}
