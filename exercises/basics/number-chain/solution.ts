/** Returns a chain of count numbers, in which each is the sum of the two before it. */
function makeChain(first: number, second: number, count: number): number[] {
  const chain = [first, second];
  while (chain.length < count) {
    const next = chain[chain.length - 1] + chain[chain.length - 2];
    chain.push(next);
  }
  return chain;
}
