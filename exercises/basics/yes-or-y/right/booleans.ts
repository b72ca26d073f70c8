const a = prompt("Play?");
const isLong = a === "yes";
const isShort = a === "y";
if (!(isLong || isShort)) {
  console.log("Maybe later.");
} else {
  console.log("The game starts.");
}
