function swap(items: number[], a: number, b: number): void {
  [items[a], items[b]] = [items[b], items[a]];
}
