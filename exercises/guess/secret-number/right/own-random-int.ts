const MAX = 100;

function randomInt(limit: number): number {
  return Math.floor(Math.random() * limit);
}

function chooseSecretNumber(): number {
  return randomInt(MAX) + 1;
}
