function makesTriangle(a: number, b: number, c: number): boolean {
  if (a >= b + c || b >= a + c || c >= a + b) {
    return false;
  }
  return true;
}
