const PICKS = ["rock", "paper", "scissors"];
const POINTS_TO_WIN = 3;

/**
 * Asks until the player types one of the picks, and returns it.
 * @example readPick() gives "rock" when the player types "stone", "rock"
 */
function readPick(): string {
  let pick = prompt("Rock, paper or scissors?");
  while (!PICKS.includes(pick)) {
    pick = prompt("Please type rock, paper or scissors.");
  }
  return pick;
}

/**
 * Returns true if the first pick beats the second.
 * @example beats("rock", "scissors") gives true
 * @example beats("rock", "paper") gives false
 */
function beats(first: string, second: string): boolean {
  if (first === "rock") {
    return second === "scissors";
  } else if (first === "scissors") {
    return second === "paper";
  }
  return second === "rock";
}

/** The player plays rock, paper, scissors against the computer. */
function main(): void {
  // 1. Start with no points.
  let playerPoints = 0;
  let computerPoints = 0;
  // 2. Play rounds while nobody has enough points. (rule 5)
  while (playerPoints < POINTS_TO_WIN && computerPoints < POINTS_TO_WIN) {
    // 2.1 Get both picks. (rules 1 and 2)
    const player = readPick();
    const computer = PICKS[Math.floor(Math.random() * PICKS.length)];
    console.log(`The computer picks ${computer}.`);
    // 2.2 Give the winner a point, and show the points. (rules 3 and 4)
    if (player === computer) {
      console.log("It is a draw.");
    } else if (beats(player, computer)) {
      console.log("You win this round.");
      playerPoints++;
    } else {
      console.log("You lose this round.");
      computerPoints++;
    }
    console.log(
      `You have ${playerPoints}, and the computer has ${computerPoints}.`,
    );
  }
  // 3. Name the champion. (rule 6)
  if (playerPoints === POINTS_TO_WIN) {
    console.log("You are the champion!");
  } else {
    console.log("The computer is the champion.");
  }
}

main();
