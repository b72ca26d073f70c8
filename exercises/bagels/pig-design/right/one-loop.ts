let first = 0;
let second = 0;
let pot = 0;

// Prints the scores, the player and the pot.
function status(): void {}

// Rolls once, and changes the pot.
function roll(): void {
  // 2.2.1 Add 2 to 6 to the pot (rule 4)
  // 2.2.2 On a 1, empty the pot and swap (rules 5 and 7)
}

// Moves the pot to the score.
function hold(): void {
  console.log("To do: hold");
  first += 10;
}

// Pig, for two players.
function main(): void {
  // 1. Start from nothing (rule 1)
  pot = 0;
  // 2. Take choices until somebody has 30
  while (first < 30 && second < 30) {
    // 2.1 Show the game and ask (rules 2, 3)
    status();
    const answer = prompt("r or h?");
    // 2.2 Roll
    if (answer === "r") roll();
    // 2.3 Hold, and swap (rules 6, 7)
    if (answer === "h") hold();
  }
  // 3. Say who won (rule 8)
  console.log("To do", first, second, pot);
}

main();
