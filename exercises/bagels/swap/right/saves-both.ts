function swap(items: number[], first: number, second: number): number[] {
  const one = items[first];
  const other = items[second];
  items[second] = one;
  items[first] = other;
  return items;
}
