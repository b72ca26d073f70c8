const TARGET = 30;

/**
 * Gives a random number from 1 to 6.
 * @example rollDie() gives 4
 */
function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

/**
 * Asks until the answer is r or h, and returns it.
 * @example readChoice() gives "h" when the player types "x", "h"
 */
function readChoice(): string {
  let answer = prompt("Roll or hold? (r/h)");
  while (answer !== "r" && answer !== "h") {
    answer = prompt("Please type r or h:");
  }
  return answer;
}

/** Shows both scores, whose turn it is, and the pot. */
function showGame(scores: number[], player: number, pot: number): void {
  console.log(`Player 1 has ${scores[0]}. Player 2 has ${scores[1]}.`);
  console.log(`Player ${player} to play. The pot is ${pot}.`);
}

/**
 * Plays one turn, and gives the points that it won.
 * @example playTurn([0, 0], 1) gives 0 when the player types "h"
 */
function playTurn(scores: number[], player: number): number {
  let pot = 0;
  while (true) {
    // 2.1.1 Show how the game stands. (rule 2)
    showGame(scores, player, pot);
    // 2.1.2 Ask whether to roll or hold. (rule 3)
    if (readChoice() === "h") {
      return pot;
    }
    // 2.1.3 Roll, and lose the pot or add to it. (rules 4 and 5)
    const roll = rollDie();
    console.log(`You rolled ${roll}.`);
    if (roll === 1) {
      return 0;
    }
    pot += roll;
  }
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
    if (player === 1) {
      player = 2;
    } else {
      player = 1;
    }
  }
  // 3. Name the winner. (rule 8)
  console.log(`The winner is player ${player}!`);
}

main();
