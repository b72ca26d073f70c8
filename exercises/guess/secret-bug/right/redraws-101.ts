function chooseSecretNumber(): number {
  let secret = 101;
  while (secret > 100) {
    secret = Math.floor(Math.random() * 101) + 1;
  }
  return secret;
}
