const players = Number(prompt("Players?"));
let size = 0;
while (size < players) {
  size++;
  if (Number.isInteger(players / size)) console.log(`${players / size} teams of ${size}`);
}
