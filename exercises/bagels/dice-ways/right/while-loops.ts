function countWays(n: number, goal: number): number {
  const found: string[] = [];
  let a = n;
  while (a > 0) {
    let b = n;
    while (b > 0) {
      if (a + b === goal) found.push(`${a} and ${b}`);
      b--;
    }
    a--;
  }
  return found.length;
}
