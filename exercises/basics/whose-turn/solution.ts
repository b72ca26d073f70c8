const PLAYERS = 4;

const turn = Number(prompt("Which turn?"));
const player = ((turn - 1) % PLAYERS) + 1;
console.log(`It belongs to player ${player}`);
