/** Returns every string of three different digits. */
function listSecrets(): string[] {
  // For each first digit, each second digit and each third digit:
  //   if all three are different, keep them as one string.
  return [];
}

// Test call.
console.log(listSecrets().length, "should be 720");
