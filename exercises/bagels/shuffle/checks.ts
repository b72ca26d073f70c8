import {
  type Chance,
  defineChecks,
  eachCase,
  range,
  show,
  type Tester,
  type Turn,
  test,
} from "stepwise/checks";

const ARRAYS = [[1, 2, 3, 4, 5], range(0, 9), [7, -2, 7, 0, 2.5, 100], [1, 2]];
const TRIES = 40;

const shuffle = (t: Tester, items: number[], chance?: Chance): Turn => t.run({ args: [items], chance });
const after = ({ args }: Turn): unknown[] => args[0] as unknown[];
const sorted = (items: unknown[]): string => show(items.map(show).sort());

function expectSameItems(turn: Turn, items: number[], left = after(turn)): void {
  if (sorted([...left]) === sorted(items)) return;
  turn.should(
    "leave the same items in the array",
    `left ${show(after(turn))}`,
    "No item may be lost, added or repeated.",
  );
}

function keepsItems(t: Tester, items: number[]): void {
  for (const chance of t.chances(TRIES)) expectSameItems(shuffle(t, items, chance), items);
}

function canReorder(t: Tester, items: number[]): boolean {
  return t.chances(TRIES).some((chance) => show(after(shuffle(t, items, chance))) !== show(items));
}

function whyUnchanged(t: Tester, returned: unknown): string {
  if (canReorder(t, range(1, 5)))
    return "It does reorder other arrays. Every item must be able to reach every place, whatever the length.";
  return Array.isArray(returned)
    ? "It returned an array, but the caller looks at the one that it passed in."
    : "If you shuffle a copy, the caller never sees the change.";
}

function reorders(t: Tester, items: number[]): void {
  if (canReorder(t, items)) return;
  const turn = shuffle(t, items);
  turn.should(
    "change the order of the array it was given",
    `left it as it was, ${TRIES} times in a row`,
    whyUnchanged(t, turn.value),
  );
}

/** Gives the order after a shuffle. Gaps that the program is known to leave are for another test to judge. */
function ordersFor(t: Tester, items: number[]): (chance: Chance) => unknown[] {
  reorders(t, items);
  const leavesGaps = !t.passes(() => keepsItems(t, items));
  return (chance) => {
    const turn = shuffle(t, items, chance);
    const order = leavesGaps ? after(turn).filter((item) => item !== undefined) : after(turn);
    expectSameItems(turn, items, order);
    return order;
  };
}

function orders(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, index) => orders(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

export default defineChecks([
  eachCase("No item is lost or added", ARRAYS, keepsItems),
  eachCase("It changes the order of the array that it is given", ARRAYS, reorders),
  eachCase("An empty array and an array of one item work", [[], [0], [8]], keepsItems),
  eachCase("Any item can end up in any place", [range(1, 3), range(1, 14)], (t, items) => {
    const orderFor = ordersFor(t, items);
    const placings = (order: unknown[]): string[] => order.map((item, index) => `${item} at index ${index}`);
    const every = items.flatMap((item) => placings(items.map(() => item)));
    const rule = `A shuffle of ${show(items)} should be able to put any item anywhere, its own place too.`;
    t.expectAll(every, (chance) => placings(orderFor(chance)), { rule, mostTries: 1000 });
  }),
  test("Every order is equally likely", (t) => {
    const rule = "A fair shuffle gives every order the same chance.";
    for (const [length, tries] of [
      [2, 400],
      [3, 1500],
      [4, 5000],
    ] as const)
      t.expectEven<unknown>(orders(range(1, length)), ordersFor(t, range(1, length)), { rule, tries });
    const orderFor = ordersFor(t, range(1, 12));
    const place = (index: number): string => `the first of 12 items at index ${index}`;
    t.expectEven(range(0, 11).map(place), (chance) => place(orderFor(chance).indexOf(1)), {
      rule,
      tries: 1500,
    });
  }),
]);
