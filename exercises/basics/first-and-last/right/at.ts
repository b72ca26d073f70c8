const firstPlusLast = (items: number[]): number => (items.at(0) ?? 0) + (items.at(-1) ?? 0);
