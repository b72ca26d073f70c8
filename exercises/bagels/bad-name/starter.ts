/** Returns whether the name is too short, is too long, or has a space. */
function isBadName(name: string): boolean {
  return name.length <= 2 && name.length >= 8 && name.includes(" ");
}

// Test calls.
console.log(isBadName("B"), "should be true");
console.log(isBadName("Bo"), "should be false");
