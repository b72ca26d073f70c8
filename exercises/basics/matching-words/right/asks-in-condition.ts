while (prompt("Word?") !== prompt("Again?")) {
  console.log("Different, so it is not saved.");
}
console.log("Your word is saved.");
