// expect: each time the function is called
const secret = randomInt(1, 100);

function chooseSecretNumber(): number {
  return secret;
}
