function isDoor(n: number): boolean {
  if (n % 1 !== 0 || n < 1 || n > 3) {
    return false;
  }
  return true;
}
