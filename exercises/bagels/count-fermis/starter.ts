/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  // Start a count at 0.
  // For each place, add 1 if the two digits there are the same.
  return 0;
}

// Test call.
console.log(countFermis("416", "456"), "should be 2");
