const knows = prompt("Word?") === "moon";
if (knows) {
  console.log("That is right.");
  const coins = Number(prompt("Coins?"));
  if (coins > 2) console.log("YOU MAY CROSS");
  if (coins <= 2) console.log("NEED MORE COINS");
}
if (!knows) console.log("GO AWAY");
