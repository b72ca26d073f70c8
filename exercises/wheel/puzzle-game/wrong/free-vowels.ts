// expect: After the answer "A", the program should say "total is 0"
// cause: Each vowel should take exactly $200 from the total, however often it appears.
const SPIN = 1;
const BUY = 2;
const SOLVE = 3;
const BANKRUPT = 0;
const VOWEL_PRICE = 200;
const MAX_CHANCES = 5;

// What the game remembers. Every function below can reach these.
const puzzle = choosePuzzle();
const usedLetters = makeUsedLetters();
let total = 0;
let chancesLeft = MAX_CHANCES;
let solved = false;

function printStatus(): void {
  console.log("");
  console.log(maskPhrase(puzzle, usedLetters).split("").join(" "));
  console.log(`Your total is $${total}.`);
  if (chancesLeft === 1) {
    console.log("1 chance left.");
  } else {
    console.log(`${chancesLeft} chances left.`);
  }
}

function callConsonant(prize: number): void {
  const letter = getAConsonant(usedLetters);
  const count = countLetter(puzzle, letter);
  if (count === 0) {
    console.log(`Sorry, there is no ${letter}.`);
    chancesLeft -= 1;
  } else {
    console.log(`Found ${count}! That earns $${prize * count}.`);
    total += prize * count;
  }
}

function takeSpin(): void {
  const prize = spinWheel();
  if (prize === BANKRUPT) {
    console.log("Bankrupt! Your money is gone.");
    total = 0;
  } else {
    console.log(`You landed on $${prize}.`);
    callConsonant(prize);
  }
}

function sellVowel(): void {
  if (!hasVowelsLeft(usedLetters)) {
    console.log("There are no vowels left.");
  } else if (!canBuyVowel(total)) {
    console.log(`Not enough money. A vowel costs $${VOWEL_PRICE}.`);
  } else {
    const vowel = getAVowel(usedLetters);
    console.log(`Found ${countLetter(puzzle, vowel)}.`);
  }
}

function guessPuzzle(): void {
  if (prompt("What is the puzzle?").toUpperCase() === puzzle) {
    console.log("You solved it!");
    solved = true;
  } else {
    console.log("That is not right.");
    chancesLeft -= 1;
  }
}

function printEnding(): void {
  console.log(`The puzzle was ${puzzle}.`);
  if (solved) {
    console.log(`You take home $${total}.`);
  } else {
    console.log("You take home $0.");
  }
}

function main(): void {
  console.log("Uncover the hidden phrase, and solve it to keep your money.");
  let quit = false;
  while (!solved && !quit && chancesLeft > 0) {
    printStatus();
    const option = getMenuOption();
    if (option === SPIN) {
      takeSpin();
    } else if (option === BUY) {
      sellVowel();
    } else if (option === SOLVE) {
      guessPuzzle();
    } else {
      quit = true;
    }
  }
  printEnding();
}

main();
