// Tells the player how to play.
function showRules(): void {
  // 1. Tell the player to pick a door.

  // 2. Tell the player to find the gold.

}

// A test call: press Run to try your function.
showRules();
