function listDigits(count: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, count);
}
