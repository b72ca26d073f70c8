let money = 0;
let lives = 5;
let won = false;
let gaveUp = false;

// Tells if the game is over.
// Example: isOver() returns true when no lives are left
// Example: isOver() returns false
function isOver(): boolean {
  return true;
}

// does a spin
function doSpin() {
  // TODO
}

// buys a vowel
// e.g. buy(500) -> 300
function buy(cash: number): number {
  return cash;
}

// asks for the phrase
// solve("GRAND PIANO") => true when the player types "grand piano"
function solve(phrase: string): boolean {
  console.log("solving");
  return false;
}

// one round
function round(phrase: string) {
  // 2.1 show everything R2
  console.log(money, lives);
  // 2.2 menu R3
  switch (getMenuOption()) {
    case 1:
      // 2.3 spin R4, R5
      doSpin();
      break;
    case 2:
      // 2.4 vowel R6
      money = buy(money);
      break;
    case 3:
      // 2.5 solve R7
      won = solve(phrase);
      break;
    default:
      gaveUp = true;
  }
}

// 1) start - rule 1
const secret = choosePuzzle();
// 2) keep playing - rule 8
while (!isOver()) round(secret);
// 3) the end - rule 9
console.log(secret, won ? money : 0, gaveUp);
