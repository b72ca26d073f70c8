function numbersCovered(guesses: number): number {
  if (guesses === 1) return 1;
  const side = numbersCovered(guesses - 1);
  return side + 1 + side;
}
