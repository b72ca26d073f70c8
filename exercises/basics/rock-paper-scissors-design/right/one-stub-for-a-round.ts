/**
 * Plays a round, and says who won it.
 * @example playRound() gives "draw" when the player types "rock"
 */
function playRound(): string {
  // 1.1.1 Get the two picks. (rules 1 and 2)
  // 1.1.2 Compare them. (rule 3)
  // To do.
  return "player";
}

/** Prints the points. */
function showPoints(mine: number, its: number): void {
  console.log("To do: points", mine, its);
}

/** Two players try to be the first to win three rounds. */
function main(): void {
  let mine = 0;
  let its = 0;
  // 1. Repeat rounds. (rule 5)
  while (mine < 3 && its < 3) {
    // 1.1 Play one round.
    const winner = playRound();
    // 1.2 Count the point. (rule 4)
    if (winner === "player") mine++;
    if (winner === "computer") its++;
    showPoints(mine, its);
  }
  // 2. Finish. (rule 6)
  console.log("To do: the champion");
}

main();
