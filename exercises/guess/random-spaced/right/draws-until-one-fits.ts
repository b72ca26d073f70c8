function randomSpaced(first: number, last: number, gap: number): number {
  while (true) {
    const n = randomInt(first, last);
    if ((n - first) % gap === 0) return n;
  }
}
