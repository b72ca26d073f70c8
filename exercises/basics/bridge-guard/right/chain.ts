if (prompt("Password?") !== "moon") {
  console.log("Go away.");
} else if (Number(prompt("Coins?")) < 3) {
  console.log("You need more coins.");
} else {
  console.log("You may cross.");
}
