function showRules(): void {
  console.log("Pick a door.");
  console.log("Try to find the gold!");
}
