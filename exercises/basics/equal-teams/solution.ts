const players = Number(prompt("How many players?"));
for (let size = 1; size <= players; size++) {
  if (players % size === 0) {
    console.log(`Teams of ${size}`);
  }
}
