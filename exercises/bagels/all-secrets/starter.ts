/** Returns every string of three different digits. */
function listSecrets(): string[] {
  // Your steps go here.
  return [];
}

// Test call.
console.log(listSecrets().length, "should be 720");
