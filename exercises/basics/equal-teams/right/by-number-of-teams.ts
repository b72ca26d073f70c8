const players = Number(prompt("Players?"));
for (let teams = players; teams >= 1; teams--) {
  if (players % teams === 0) console.log("You can make teams of", players / teams);
}
