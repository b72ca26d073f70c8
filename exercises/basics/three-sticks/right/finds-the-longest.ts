function makesTriangle(a: number, b: number, c: number): boolean {
  let longest = a;
  if (b > longest) longest = b;
  if (c > longest) longest = c;
  return longest < a + b + c - longest;
}
