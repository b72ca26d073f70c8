const answer = prompt("Light the lamp?");
if (answer === "yes") {
  console.log("It is too dark.");
} else {
  console.log("You see gold!");
}
