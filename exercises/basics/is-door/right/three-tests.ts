function isDoor(n: number): boolean {
  return n === 1 || n === 2 || n === 3;
}
