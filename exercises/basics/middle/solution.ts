/** Returns the middle item, or 0 if there are no items. */
function middle(items: number[]): number {
  if (items.length === 0) {
    return 0;
  }
  return items[Math.floor(items.length / 2)];
}
