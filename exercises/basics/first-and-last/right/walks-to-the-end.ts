function firstPlusLast(items: number[]): number {
  let last = 0;
  for (const item of items) {
    last = item;
  }
  return items[0] + last;
}
