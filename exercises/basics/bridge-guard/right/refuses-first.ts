const word = prompt("Password?");
if (word !== "moon") {
  console.log("You may not cross. Go away!");
} else {
  const missing = 3 - Number(prompt("Coins?"));
  console.log(missing > 0 ? "Sorry, you need more coins." : "Good, you may cross.");
}
