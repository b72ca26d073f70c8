/**
 * Gets the move of the side whose turn it is.
 * @example getMove(false, 3) gives 3
 */
function getMove(isPlayer: boolean, pile: number): number {
  // 2.1 For the player, show the pile and ask. (rules 2 and 3)
  // 2.2 For the computer, choose and tell. (rule 4)
  // To do.
  return 2;
}

/** Says who won. */
function showWinner(playerWon: boolean): void {
  console.log("To do: say who won");
}

/** Two sides take sticks until none is left. */
function main(): void {
  // 1. Start with 13, and the player to move. (rule 1)
  let pile = 13;
  let isPlayer = true;
  // 2. Make one move, and change sides.
  while (pile > 0) {
    pile -= getMove(isPlayer, pile);
    isPlayer = !isPlayer;
  }
  // 3. The side that moved last has won. (rule 5)
  showWinner(!isPlayer);
}

main();
