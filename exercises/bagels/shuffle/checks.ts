import { type Chance, defineChecks, range, show, type Tester, test } from "stepwise/checks";

function holdsTheSame(after: unknown, items: number[]): after is number[] {
  if (!Array.isArray(after) || after.length !== items.length) return false;
  const unmatched: unknown[] = [...after];
  return items.every((item) => {
    const index = unmatched.indexOf(item);
    unmatched[index] = undefined;
    return index >= 0;
  });
}

/** The array after a shuffle, which must hold what it held before. */
function shuffled(t: Tester, items: number[], chance: Chance): number[] {
  const turn = t.run({ args: [items], chance });
  const [after] = turn.args;
  if (holdsTheSame(after, items)) return after;
  return turn.should(
    "leave the same items in the array",
    `left ${show(after)}`,
    "No item may be lost, added or repeated.",
  );
}

function whyUnchanged(t: Tester, returned: unknown): string {
  const longer = range(1, 5);
  if (t.chances(10).some((chance) => show(shuffled(t, longer, chance)) !== show(longer)))
    return "It does reorder other arrays. Check where your loop starts and stops, and which places it can pick.";
  return Array.isArray(returned)
    ? "It returned an array, but the caller looks at the one that it passed in."
    : "If you shuffle a copy, the caller never sees the change.";
}

function reorders(t: Tester, items: number[]): void {
  const chances = t.chances(40);
  if (chances.some((chance) => show(shuffled(t, items, chance)) !== show(items))) return;
  const turn = t.run({ args: [items] });
  turn.should(
    "change the order of the array it was given",
    `left it as it was, ${chances.length} times in a row`,
    whyUnchanged(t, turn.value),
  );
}

function orders(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, index) => orders(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

export default defineChecks([
  test("The array it is given ends up with the same items in a new order", (t) => {
    for (const items of [[1, 2, 3, 4, 5], range(0, 9), [7, -2, 7, 0, 2.5, 100]]) {
      reorders(t, items);
      for (const chance of t.chances(40)) shuffled(t, items, chance);
    }
  }),
  test("Empty, one-item and two-item arrays work", (t) => {
    for (const chance of t.chances(10)) for (const items of [[], [0], [8]]) shuffled(t, items, chance);
    reorders(t, [1, 2]);
  }),
  test("Any item can end up in any place", (t) => {
    for (const items of [range(1, 3), range(1, 14)]) {
      reorders(t, items);
      const placings = (order: number[]): string[] => order.map((item, index) => `${item} at index ${index}`);
      const every = items.flatMap((item) => placings(items.map(() => item)));
      const rule = `A shuffle of ${show(items)} should be able to put any item anywhere, its own place too.`;
      t.expectAll(every, (chance) => placings(shuffled(t, items, chance)), { rule, mostTries: 1000 });
    }
  }),
  test("Every order is equally likely", (t) => {
    const rule = "A fair shuffle gives every order the same chance.";
    for (const [items, tries] of [
      [range(1, 2), 400],
      [range(1, 3), 1500],
      [range(1, 4), 5000],
    ] as const) {
      reorders(t, items);
      t.expectEven(orders(items), (chance) => shuffled(t, items, chance), { rule, tries });
    }
    const place = (index: number): string => `the first of 12 items at index ${index}`;
    t.expectEven(range(0, 11).map(place), (chance) => place(shuffled(t, range(1, 12), chance).indexOf(1)), {
      rule,
      tries: 1500,
    });
  }),
]);
