/** Shares a course's units out between weeks. */

interface Split<Item> {
  parts: Item[][];
  /** The sum of the squares of the parts' sizes, which is least when they are most even. */
  cost: number;
}

/** The items in their order, in `count` parts that are as near to one size as they can be. None is empty. */
export function splitEvenly<Item>(
  items: readonly Item[],
  count: number,
  sizeOf: (item: Item) => number,
): Item[][] {
  if (count < 1 || count > items.length) throw new Error(`${items.length} units cannot fill ${count} weeks.`);
  // By how many items they take in, the best splits into the number of parts reached so far.
  let best = new Map<number, Split<Item>>([[0, { parts: [], cost: 0 }]]);
  for (let made = 0; made < count; made++) {
    const longer: typeof best = new Map();
    for (const [from, split] of best) {
      let size = 0;
      for (const [offset, item] of items.slice(from).entries()) {
        size += sizeOf(item);
        const [to, cost] = [from + offset + 1, split.cost + size ** 2];
        if (cost < (longer.get(to)?.cost ?? Infinity))
          longer.set(to, { parts: [...split.parts, items.slice(from, to)], cost });
      }
    }
    best = longer;
  }
  return best.get(items.length)?.parts ?? [];
}

/** To the nearest half hour, as in "2½ hours". */
export function hoursText(minutes: number): string {
  const halves = Math.max(1, Math.round(minutes / 30));
  if (halves === 1) return "½ hour";
  return `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} ${halves === 2 ? "hour" : "hours"}`;
}
