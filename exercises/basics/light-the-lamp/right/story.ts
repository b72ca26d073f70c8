console.log("You are in a cave. It is too dark to walk.");
const choice = prompt("Will you light your lamp?");
if (choice === "yes") {
  console.log("Now it is not too dark.");
  console.log("*** YOU SEE GOLD ***");
} else {
  console.log("Oh dear, it is still too dark.");
}
console.log("Goodbye.");
