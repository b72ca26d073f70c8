function showRules(): void {
  console.log("Pick a door, and find the gold.");
}
showRules();
