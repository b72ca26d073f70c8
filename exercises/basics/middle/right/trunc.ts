function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[Math.trunc(items.length / 2)];
}
