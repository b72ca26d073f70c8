/** Returns a random secret from 1 to 100. */
function chooseSecretNumber(): number {
  // 1.2 From 1 to 100.
  return 0;
}

// Test calls: press Run a few times.
console.log(chooseSecretNumber(), chooseSecretNumber());
