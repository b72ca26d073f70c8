console.log("The dragon sleeps in its cave. You wake it.");
const present = prompt("Your present?");
if (present === "pepper") {
  console.log("Stand back! THE DRAGON SNEEZES FIRE!");
} else if (present === "gold") {
  console.log("The dragon dances all night.");
} else if (present === "fish") {
  console.log("The dragon smiles at you.");
} else {
  console.log(`It does not want ${present}. The dragon sleeps again.`);
}
console.log("Goodbye.");
