const phrase = choosePuzzle();
const flags = makeUsedLetters();
let cash = 0;
let misses = 0;
let winnings = 0;
console.log("Avoid BANKRUPT! If you have not enough money you can't buy. Hear 'you solved it' and take home the lot.");
game: while (misses < 5) {
  console.log("______________________________");
  console.log("Puzzle: " + maskPhrase(phrase, flags));
  console.log("______________________________");
  console.log(`TOTAL IS NOW ${cash} | ${5 - misses} chance(s) left`);
  switch (getMenuOption()) {
    case 1: {
      const wedge = spinWheel();
      console.log(`It landed on ${wedge}...`);
      if (wedge === 0) {
        cash = 0;
        console.log("BANKRUPT");
        break;
      }
      const hits = countLetter(phrase, getAConsonant(flags));
      cash += hits * wedge;
      if (hits === 0) misses++;
      break;
    }
    case 2:
      if (cash < 200) console.log("not enough money");
      else if (!hasVowelsLeft(flags)) console.log("no vowels left");
      else {
        cash -= 200;
        getAVowel(flags);
      }
      break;
    case 3:
      if (prompt("Go on:").trim().toLowerCase() === phrase.toLowerCase()) {
        console.log("*** YOU SOLVED IT ***");
        winnings = cash;
        break game;
      }
      console.log("That's not right");
      misses++;
      break;
    default:
      break game;
  }
}
console.log(`You take home ${winnings} dollars, and the puzzle was "${phrase.toLowerCase()}"`);
