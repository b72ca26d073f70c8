function fits(stick: number, total: number): boolean {
  return stick * 2 < total;
}
function makesTriangle(a: number, b: number, c: number): boolean {
  const total = a + b + c;
  return fits(a, total) && fits(b, total) && fits(c, total);
}
