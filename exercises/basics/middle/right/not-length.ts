function middle(items: number[]): number {
  if (!items.length) {
    return 0;
  }
  return items[Math.floor(items.length / 2)];
}
