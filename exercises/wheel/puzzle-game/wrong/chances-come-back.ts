// expect: should say "4 chances left", but it said "5 chances left"
function main(): void {
  const puzzle = choosePuzzle();
  const used = makeUsedLetters();
  let total = 0;
let chances = 5;
let solved = false;
let quit = false;
  while (!solved && !quit && chances > 0) {
    console.log(maskPhrase(puzzle, used));
    console.log(`Your total is $${total}. ${chances} chances left.`);
    const choice = getMenuOption();
    if (choice === 1) {
      const prize = spinWheel();
      if (prize === 0) { console.log("Bankrupt!"); total = 0; }
      else {
        console.log(`You landed on $${prize}.`);
        const n = countLetter(puzzle, getAConsonant(used));
        total += prize * n;
        if (n === 0) { chances--; } else { chances = 5; }
      }
    } else if (choice === 2) {
      if (!hasVowelsLeft(used)) console.log("No vowels left.");
      else if (!canBuyVowel(total)) console.log("Not enough money.");
      else { getAVowel(used); total -= 200; }
    } else if (choice === 3) {
      if (prompt("Puzzle?").toUpperCase() === puzzle) { console.log("You solved it!"); solved = true; }
      else { console.log("Not right."); chances -= 1; }
    } else { quit = true; }
  }
  console.log(`The puzzle was ${puzzle}.`);
  console.log(`You take home $${solved ? total : 0}.`);
}
main();
