const word = prompt("Password?");
if (word === "moon") {
  const coins = Number(prompt("How many coins?"));
  if (coins >= 3) {
    console.log("You may cross.");
  } else {
    console.log("You need more coins.");
  }
} else {
  console.log("Go away!");
}
