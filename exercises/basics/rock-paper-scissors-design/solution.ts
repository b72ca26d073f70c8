const POINTS_TO_WIN = 3;

/**
 * Asks until the player types one of the picks, and returns it.
 * @example readPick() gives "rock" when the player types "stone", "rock"
 */
function readPick(): string {
  // To do.
  return "paper";
}

/**
 * Returns one of the three picks, at random.
 * @example randomPick() gives "scissors"
 */
function randomPick(): string {
  // To do.
  return "rock";
}

/**
 * Returns true if the first pick beats the second.
 * @example beats("rock", "scissors") gives true
 * @example beats("rock", "paper") gives false
 */
function beats(first: string, second: string): boolean {
  // To do.
  return true;
}

/** Says who is the champion. */
function showChampion(playerPoints: number): void {
  console.log("To do: name the champion", playerPoints);
}

/** The player plays rock, paper, scissors against the computer. */
function main(): void {
  // 1. Start with no points.
  let playerPoints = 0;
  let computerPoints = 0;
  // 2. Play rounds while nobody has enough points. (rule 5)
  while (playerPoints < POINTS_TO_WIN && computerPoints < POINTS_TO_WIN) {
    // 2.1 Read the player's pick. (rule 1)
    const player = readPick();
    // 2.2 Pick for the computer. (rule 2)
    const computer = randomPick();
    console.log(`The computer picks ${computer}.`);
    // 2.3 Give the winner a point. (rules 3 and 4)
    if (player === computer) {
      console.log("It is a draw.");
    } else if (beats(player, computer)) {
      console.log("You win this round.");
      playerPoints++;
    } else {
      console.log("You lose this round.");
      computerPoints++;
    }
    // 2.4 Show the points. (rule 4)
    console.log(
      `You have ${playerPoints}, and the computer has ${computerPoints}.`,
    );
  }
  // 3. Name the champion. (rule 6)
  showChampion(playerPoints);
}

main();
