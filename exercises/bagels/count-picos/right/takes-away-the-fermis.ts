function countPicos(a: string, b: string): number {
  let n = 0;
  for (const digit of a) if (b.includes(digit)) n++;
  let i = 0;
  while (i < a.length) {
    if (a[i] === b[i]) n--;
    i++;
  }
  return n;
}
