function makeChain(now: number, next: number, count: number): number[] {
  const chain: number[] = [];
  for (let made = 1; made <= count; made++) {
    chain.push(now);
    const sum = now + next;
    now = next;
    next = sum;
  }
  return chain;
}
