function randomSpaced(first: number, last: number, gap: number): number {
  const numbers: number[] = [];
  for (let n = first; n <= last; n += gap) numbers.push(n);
  return numbers[randomInt(0, numbers.length - 1)];
}
