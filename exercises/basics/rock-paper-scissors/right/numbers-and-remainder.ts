const NAMES = ["rock", "paper", "scissors"];
const points = [0, 0, 0];
for (let round = 1; ; round++) {
  console.log(`--- Round ${round} ---`);
  let mine = -1;
  while (mine < 0) mine = NAMES.indexOf(prompt("Your pick?").trim());
  const its = Math.floor(Math.random() * 3);
  const result = (mine - its + 3) % 3;
  points[result]++;
  console.log(`You pick ${NAMES[mine]}, the computer picks ${NAMES[its]}: ${["a draw", "you win", "you lose"][result]}!`);
  console.log(`The computer has ${points[2]} points. You have ${points[1]} points. Draws so far: ${points[0]}.`);
  if (points[1] === 3 || points[2] === 3) break;
}
console.log(points[1] === 3 ? "*** YOU'RE THE CHAMPION ***" : "*** THE COMPUTER'S THE CHAMPION ***");
