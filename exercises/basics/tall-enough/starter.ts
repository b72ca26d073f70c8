const SHORTEST = 120;

const height = Number(prompt("How tall are you?"));
if (height > SHORTEST) {
  console.log("You may ride!");
} else {
  console.log("Sorry, you are too short.");
}
