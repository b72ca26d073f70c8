// Tells the player how to play.
function showRules(): void {
  console.log("Pick a door.");
  console.log("Try to find the gold!");
}
