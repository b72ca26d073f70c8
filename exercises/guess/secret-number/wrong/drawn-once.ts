// expect: each time the function is called
// cause: The number is drawn once, outside the function, so every call returns the same one. Draw it inside the function.
const secret = randomInt(1, 100);

function chooseSecretNumber(): number {
  return secret;
}
