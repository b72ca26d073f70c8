const makeChain = (a: number, b: number, n: number): number[] => (n === 0 ? [] : [a, ...makeChain(b, a + b, n - 1)]);
