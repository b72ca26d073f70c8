function chooseSecretNumber(): number {
  return randomInt(1, 100);
}

while (chooseSecretNumber() !== 101) {}
