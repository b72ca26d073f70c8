const SPIN_COUNT = 3;
const MAX_CHANCES = 5;

// What the game remembers. Every function below can reach these.
const puzzle = "HOT AIR BALLOON";
const usedLetters = makeUsedLetters();
let total = 0;
let chancesLeft = MAX_CHANCES;

/** Does everything that follows a spin which landed on this prize. */
function takeSpin(prize: number): void {
  if (prize === 0) {
    console.log("Bankrupt!");
    total = 0;
  } else {
    console.log(`You landed on $${prize}.`);
    const letter = getAConsonant(usedLetters);
    const count = countLetter(puzzle, letter);
    if (count === 0) {
      chancesLeft -= 1;
    } else {
      total += prize * count;
    }
  }
}

/** Tests takeSpin with three wedges that you choose. */
function main(): void {
  for (let spin = 1; spin <= SPIN_COUNT; spin++) {
    takeSpin(Number(prompt("Wedge?")));
    console.log(`Your total is $${total}. ${chancesLeft} chances left.`);
  }
}

main();
