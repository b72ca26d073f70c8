/** Returns a random secret from 1 to 100. */
function chooseSecretNumber(): number {
  // 1.2 From 1 to 100.
  return Math.floor(Math.random() * 101) + 1;
}

// These test calls look fine. Are three enough?
console.log(chooseSecretNumber(), chooseSecretNumber(), chooseSecretNumber());
