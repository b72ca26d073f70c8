/** Doubles every item of the array, in place. */
function doubleAll(items: number[]): void {
  for (let index = 0; index < items.length; index++) {
    items[index] = items[index] * 2;
  }
}
