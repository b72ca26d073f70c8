const answer = prompt("Light the lamp?");
if (answer === "yes") {
  console.log("You see gold!");
} else {
  console.log("It is too dark.");
}
