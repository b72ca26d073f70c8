function chooseSecretNumber(): number {
  return Math.min(100, Math.floor(Math.random() * 101) + 1);
}
