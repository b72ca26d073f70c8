// expect: each time the function is called
const secret = Math.floor(Math.random() * 100) + 1;

function chooseSecretNumber(): number {
  return secret;
}
