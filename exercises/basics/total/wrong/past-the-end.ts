// expect: getTotal([4, 1, 6]) should return 11, but it returned NaN
// cause: The loop reads one place past the end. Go on while the index is < the length.
function getTotal(finds: number[]): number {
  let total = 0;
  for (let i = 0; i <= finds.length; i++) {
    total = total + finds[i];
  }
  return total;
}
