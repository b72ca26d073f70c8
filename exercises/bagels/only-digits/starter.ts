/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  // 2.2.1.1 Is it only digits?
  // Empty text is not.
  // If any character is not a digit, it is not.
  // Otherwise it is.
  return false;
}

// Test calls.
console.log(isOnlyDigits("042"), "should be true");
console.log(isOnlyDigits("4x2"), "should be false");
