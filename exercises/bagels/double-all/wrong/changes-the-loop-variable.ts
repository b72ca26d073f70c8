// expect: doubleAll([7, 8, 9]) should change the array it was given to [14, 16, 18], but it left it as it was
// cause: Only the loop's variable is doubled. To change the array, store the result at an index.
function doubleAll(items: number[]): void {
  for (let item of items) {
    item = item * 2;
  }
}
