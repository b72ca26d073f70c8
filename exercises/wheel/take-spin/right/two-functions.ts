const puzzle = "HOT AIR BALLOON";
const usedLetters = makeUsedLetters();
let total = 0;
let chancesLeft = 5;

function playLetter(prize: number): void {
  const count = countLetter(puzzle, getAConsonant(usedLetters));
  if (count > 0) {
    console.log(`Found ${count}! That earns $${prize * count}.`);
    total += prize * count;
  } else {
    console.log("You lose a chance.");
    chancesLeft -= 1;
  }
}

function takeSpin(prize: number): void {
  console.log(`You landed on $${prize}.`);
  if (prize > 0) {
    playLetter(prize);
  } else {
    console.log("You are bankrupt.");
    total = 0;
  }
}

for (let spin = 1; spin <= 3; spin++) {
  takeSpin(Number(prompt("Wedge?")));
  console.log(`Your total is $${total}. ${chancesLeft} chances left.`);
}
