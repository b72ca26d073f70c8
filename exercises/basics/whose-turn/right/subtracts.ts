const turn = Number(prompt("Turn?"));
const rounds = Math.floor((turn - 1) / 4);
console.log("Turn", turn, "belongs to player", turn - rounds * 4);
