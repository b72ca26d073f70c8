const STICKS_AT_START = 13;

/**
 * Asks until the player's move is allowed, and returns it.
 * @example readMove(13) gives 2 when the player types "5", "2"
 */
function readMove(left: number): number {
  // To do.
  return 1;
}

/**
 * Returns how many sticks the computer takes.
 * @example chooseMove(2) gives 2
 */
function chooseMove(left: number): number {
  // To do.
  return 1;
}

/** The player and the computer take sticks, and the last stick wins. */
function main(): void {
  // 1. Make the pile. (rule 1)
  let left = STICKS_AT_START;

  // 2. Take turns until the pile is empty.
  while (left > 0) {
    // 2.1 Show the pile. (rule 2)
    console.log(`${left} sticks left.`);

    // 2.2 Make the player's move. (rule 3)
    left -= readMove(left);

    // 2.3 Stop if the player has won. (rule 5)
    if (left === 0) {
      console.log("You win!");
      break;
    }

    // 2.4 Make the computer's move. (rule 4)
    const move = chooseMove(left);
    console.log(`The computer takes ${move}.`);
    left -= move;

    // 2.5 Say so if the computer has won. (rule 5)
    if (left === 0) {
      console.log("You lose.");
    }
  }
}

main();
