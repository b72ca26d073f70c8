function makeChain(a: number, b: number, size: number): number[] {
  const chain: number[] = [];
  chain.push(a);
  chain.push(b);
  for (let i = 2; i < size; i++) {
    chain[i] = chain[i - 2] + chain[i - 1];
  }
  return chain;
}

console.log(makeChain(2, 5, 5));
