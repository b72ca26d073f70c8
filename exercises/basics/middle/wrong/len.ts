// expect: middle([4, 7, 9]) stopped with an error. Line 6
function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[Math.floor(len(items) / 2)];
}
