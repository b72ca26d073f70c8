export const shuffle = (items: number[]): void => {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  keyed.sort((a, b) => a.key - b.key);
  keyed.forEach(({ item }, at) => (items[at] = item));
};
