function pickLast(items: number[]): void {
  const index = Math.floor(Math.random() * items.length);
  const picked = items[index];
  items[index] = items[items.length - 1];
  items[items.length - 1] = picked;
}
