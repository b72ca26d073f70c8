function main(): void {
  const scores = [0, 0, 0];
  let player = 1;
  let pot = 0;
  while (true) {
    console.log("Remember: if you rolled a 1, the pot is 0 again. If you rolled a 2 or more, it grows.");
    console.log("The first player to 30 wins. If player 1 has 30, the winner is player 1.");
    console.log(`Player 1 has ${scores[1]}\nPlayer 2 has ${scores[2]}\nPot is ${pot}\nPlayer ${player} to play`);
    const answer = prompt("r = roll, h = hold");
    if (answer === "h") {
      scores[player] += pot;
      if (scores[player] >= 30) break;
      pot = 0;
      player = 3 - player;
    } else if (answer === "r") {
      const die = Math.floor(Math.random() * 600) % 6;
      console.log(`You rolled a ${die + 1}.`);
      pot += die + 1;
      if (die === 0) {
        pot = 0;
        player = 3 - player;
      }
    } else {
      console.log("That is not a choice.");
    }
  }
  console.log(`The winner is player ${player}, with ${scores[player]} points.`);
}

main();
