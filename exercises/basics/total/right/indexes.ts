function getTotal(finds: number[]): number {
  let total = 0;
  for (let i = 0; i < finds.length; i++) {
    total = total + finds[i];
  }
  return total;
}
