const game = { scores: [0, 0], turn: 0, pot: 0 };

function draw(): void {
  console.log("+------------------------+");
  game.scores.forEach((score, index) => {
    console.log(`| PLAYER ${index + 1} HAS: ${String(score).padStart(3)} / 30 |`);
  });
  console.log(`| POT IS:       ${String(game.pot).padStart(3)}      |`);
  console.log("+------------------------+");
}

function pass(): void {
  game.pot = 0;
  game.turn = (game.turn + 1) % 2;
}

for (let over = false; !over; ) {
  draw();
  switch (prompt(`*** PLAYER ${game.turn + 1} TO PLAY *** [R]oll or [H]old?`).toUpperCase()) {
    case "R": {
      const face = [6, 5, 4, 3, 2, 1][Math.floor(Math.random() * 6)];
      console.log(`🎲 ROLLED: [${face}]`);
      if (face > 1) game.pot += face;
      else pass();
      break;
    }
    case "H":
      game.scores[game.turn] += game.pot;
      over = game.scores[game.turn] > 29;
      if (!over) pass();
      break;
  }
}
console.log(`🏆 WINNER IS... PLAYER ${game.turn + 1}`);
