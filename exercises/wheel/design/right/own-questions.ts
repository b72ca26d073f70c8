/**
 * Asks what the player wants to do.
 * @example ask() gives "spin" when the player types "SPIN"
 */
function ask(): string {
  return prompt("spin, buy, solve or leave?").toLowerCase();
}

/**
 * Gives the money that a spin earns, or -1 for bankrupt.
 * @example spinFor("HOT AIR BALLOON") gives -1 or 0 or 600
 */
function spinFor(puzzle: string): number {
  // To do.
  // 2.2.1 Bankrupt (rule 4)
  // 2.2.2 Consonant (rule 5)
  return -1;
}

/** Plays a round, and then the rest of the game. */
function playFrom(puzzle: string, total: number): void {
  // 2.1 Show the board and ask (rules 2, 3)
  const wish = ask();
  // 2.2 Spin
  if (wish === "spin") total += spinFor(puzzle);
  // 2.3 Buy or solve (rules 6, 7)
  console.log("To do: buy and solve");
  // 2.4 Go on, unless it is over (rule 8)
  if (wish === "leave") console.log(total);
  else playFrom(puzzle, total);
}

/** The whole game. */
function main(): void {
  // 1. Pick a puzzle (rule 1)
  const puzzle = choosePuzzle();
  // 2. Play
  playFrom(puzzle, 0);
  // 3. Show the ending (rule 9)
  console.log(puzzle);
}

main();
