const LOWEST = 1;
const HIGHEST = 100;

/** Returns a random secret from 1 to 100. */
function chooseSecretNumber(): number {
  return randomInt(LOWEST, HIGHEST);
}
