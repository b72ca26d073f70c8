const pickLast = (items: number[]): void => swap(items, items.length - 1, randomInt(1, items.length) - 1);
