/** Returns a new array that has the same items. */
function copyOf(items: string[]): string[] {
  const copy: string[] = [];
  for (const item of items) {
    copy.push(item);
  }
  return copy;
}
