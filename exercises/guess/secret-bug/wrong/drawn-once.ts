// expect: each time the function is called
// cause: The number is drawn once, outside the function, so every call returns the same one. Draw it inside the function.
const secret = Math.floor(Math.random() * 100) + 1;

function chooseSecretNumber(): number {
  return secret;
}
