function between(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

function chooseSecretNumber(): number {
  return between(1, 100);
}
