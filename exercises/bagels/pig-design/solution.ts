const TARGET = 30;

/**
 * Plays one turn, and gives the points that it won.
 * @example playTurn([0, 0], 1) gives 0 when the player types "h"
 */
function playTurn(scores: number[], player: number): number {
  // 2.1.1 Show how the game stands. (rule 2)
  // 2.1.2 Ask whether to roll or hold. (rule 3)
  // 2.1.3 Roll, and lose the pot or add to it. (rules 4 and 5)
  console.log("To do: play a turn");
  return 10;
}

/**
 * Gives the player who plays next.
 * @example otherPlayer(1) gives 2
 */
function otherPlayer(player: number): number {
  // To do.
  return 2;
}

/** Says who has won. */
function showWinner(player: number): void {
  console.log("To do: name the winner");
}

/** Two players take turns to roll a die, until one of them has 30 points. */
function main(): void {
  // 1. Set up the game. (rule 1)
  const scores = [0, 0];
  let player = 1;
  // 2. Take turns until a player has enough points.
  while (true) {
    // 2.1 Play a turn.
    const points = playTurn(scores, player);
    // 2.2 Add its points to the player's score. (rule 6)
    scores[player - 1] += points;
    if (scores[player - 1] >= TARGET) {
      break;
    }
    // 2.3 Change the player. (rule 7)
    player = otherPlayer(player);
  }
  // 3. Name the winner. (rule 8)
  showWinner(player);
}

main();
