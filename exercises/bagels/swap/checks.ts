import { any, defineChecks, examples, generated } from "stepwise/checks";

const itemsAndPlaces = any.array(any.integer(0, 9), 1, 10).chain((items) => {
  const place = any.integer(0, items.length - 1);
  return any.tuple(place, place).map((places) => [items, ...places]);
});

export default defineChecks([
  examples("The two items change places", [
    [[7, 8, 9], 0, 2],
    [[7, 8, 9, 5], 2, 1],
  ]),
  generated("Any two places work, even the same one twice", itemsAndPlaces, { keepsArguments: true }),
]);
