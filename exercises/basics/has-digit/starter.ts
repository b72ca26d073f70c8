/** Returns whether some text has a digit in it. */
function hasDigit(text: string): boolean {
  for (const character of text) {
    if ("0123456789".includes(character)) {
      return true;
    } else {
      return false;
    }
  }
  return false;
}

// Test calls: these should print true, true, false.
console.log(hasDigit("door3"));
console.log(hasDigit("3doors"));
console.log(hasDigit("door"));
