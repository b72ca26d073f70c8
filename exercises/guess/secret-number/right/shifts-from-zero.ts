function chooseSecretNumber(): number {
  return randomInt(0, 99) + 1;
}
