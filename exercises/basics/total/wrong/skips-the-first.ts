// expect: getTotal([4, 1, 6]) should return 11, but it returned 7
// cause: The first item is at index 0, so start there.
function getTotal(finds: number[]): number {
  let total = 0;
  for (let i = 1; i < finds.length; i++) {
    total = total + finds[i];
  }
  return total;
}
