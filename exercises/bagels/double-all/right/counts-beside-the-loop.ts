function doubleAll(items: number[]): void {
  let index = 0;
  for (const item of items) {
    items[index] = 2 * item;
    index++;
  }
}
