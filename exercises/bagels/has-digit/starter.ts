/** Returns whether at least one character of the text is a digit. */
function hasDigit(text: string): boolean {
  // Your steps go here.
  return false;
}

// Test calls.
console.log(hasDigit("ab3de"), "should be true");
console.log(hasDigit("abcde"), "should be false");
