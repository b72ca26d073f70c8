/** Returns whether a name has from 1 to 8 characters. */
function nameFits(name: string): boolean {
  // Compare the length of the name with 1 and with 8.
  return false;
}

// Test calls: these should print true, then false.
console.log(nameFits("Ada"));
console.log(nameFits("Alexandra"));
