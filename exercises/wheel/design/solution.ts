const SPIN = 1;
const BUY = 2;
const SOLVE = 3;
const MAX_CHANCES = 5;

// What the game remembers. Every function below can reach these.
let puzzle = "";
let usedLetters: boolean[] = [];
let total = 0;
let chancesLeft = MAX_CHANCES;
let solved = false;

/** Shows the board, the total and the chances. */
function printStatus(): void {
  console.log("To do: show the board, the total and the chances");
}

/**
 * Gives the money that a consonant earns.
 * @example prizeFor(300, 2) gives 600
 * @example prizeFor(900, 0) gives 0
 */
function prizeFor(prize: number, count: number): number {
  // To do.
  return 0;
}

/** Spins the wheel, and acts on where it stops. */
function takeSpin(): void {
  console.log("To do: spin the wheel");
  // 2.3.1 On 0, take away the total. (rule 4)
  // 2.3.2 Otherwise take a consonant, and pay or take a chance. (rule 5)
  total += prizeFor(spinWheel(), 1);
}

/** Sells the player a vowel, or says why not. */
function sellVowel(): void {
  console.log("To do: sell a vowel");
}

/** Takes one guess at the whole puzzle. */
function guessPuzzle(): void {
  console.log("To do: take a guess");
}

/**
 * Gives the money that the player takes home.
 * @example winnings(600, true) gives 600
 * @example winnings(600, false) gives 0
 */
function winnings(money: number, isSolved: boolean): number {
  // To do.
  return 0;
}

/** The player uncovers a hidden phrase, letter by letter, to win prize money. */
function main(): void {
  // 1. Set up the game. (rule 1)
  puzzle = choosePuzzle();
  usedLetters = makeUsedLetters();
  // 2. Play rounds until it is solved, quit or lost. (rule 8)
  let quit = false;
  while (!solved && !quit && chancesLeft > 0) {
    // 2.1 Show how the game stands. (rule 2)
    printStatus();
    // 2.2 Take a choice from the menu. (rule 3)
    const option = getMenuOption();
    if (option === SPIN) {
      // 2.3 Spin.
      takeSpin();
    } else if (option === BUY) {
      // 2.4 Buy a vowel. (rule 6)
      sellVowel();
    } else if (option === SOLVE) {
      // 2.5 Guess the puzzle. (rule 7)
      guessPuzzle();
    } else {
      quit = true;
    }
  }
  // 3. Show the puzzle and the winnings. (rule 9)
  console.log(`The puzzle was ${puzzle}.`);
  console.log(`You take home $${winnings(total, solved)}.`);
}

main();
