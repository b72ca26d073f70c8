function chooseSecretNumber(): number {
  return Math.round(Math.random() * 99) + 1;
}
