import { type Chance, defineChecks, eachCase, show, type Tester, test } from "stepwise/checks";

const ONE = [5];
const THREE = [1, 2, 3];
const ARRAYS = [THREE, [40, 10, 50, 20, 30], [7, 8], [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]];
const rule = "Every item should have the same chance to be picked.";

const swapped = (items: number[], pick: number): string =>
  show(items.with(pick, Number(items.at(-1))).with(-1, Number(items[pick])));
const resultsOf = (items: number[]): string[] => items.map((_, pick) => swapped(items, pick));
const after = (t: Tester, items: number[], chance: Chance): string =>
  show(t.run({ args: [items], chance }).args[0]);

export default defineChecks([
  eachCase("One item is swapped with the last, and no other item moves", [...ARRAYS, ONE], (t, items) => {
    for (const chance of t.chances(60)) {
      const result = after(t, items, chance);
      if (!resultsOf(items).includes(result))
        t.fail(
          `pickLast changed ${show(items)} to ${result}. It should only swap one item with the last one.`,
        );
    }
  }),
  eachCase("Each of the earlier items can be picked", ARRAYS, (t, items) => {
    t.expectAll(resultsOf(items).slice(0, -1), (chance) => [after(t, items, chance)], { rule });
  }),
  eachCase("The last item can be picked, and stay where it is", ARRAYS, (t, items) => {
    t.expectAll([show(items)], (chance) => [after(t, items, chance)], { rule });
  }),
  test("Every item has the same chance", (t) => {
    t.expectEven(resultsOf(THREE), (chance) => after(t, THREE, chance), { rule, tries: 3000 });
  }),
]);
