function chooseSecretNumber(): number {
  return randomInt(0, 9) * 10 + randomInt(1, 10);
}
