import { any, defineChecks, examples, generated, show, type Turn } from "stepwise/checks";
import { aspect } from "../../calls.ts";

const itemsAndPlaces = any.array(any.integer(0, 9), 1, 10).chain((items) => {
  const place = any.integer(0, items.length - 1);
  return any.tuple(place, place).map((places) => [items, ...places]);
});

const SWAPS: [items: number[], first: number, second: number][] = [
  [[7, 8, 9], 0, 2],
  [[7, 8, 9, 5], 2, 1],
];

const after = ({ args }: Turn): unknown[] => args[0] as unknown[];

export default defineChecks([
  aspect(
    "The first place gets the item from the second",
    SWAPS,
    (turn, [items, first, second]) => after(turn)[first] === items[second],
  ),
  aspect(
    "The second place gets the item from the first",
    SWAPS,
    (turn, [items, first, second]) => after(turn)[second] === items[first],
  ),
  aspect("The other items stay where they are", SWAPS, (turn, [items, first, second]) => {
    const others = (all: unknown[]): string =>
      show(all.filter((_, place) => place !== first && place !== second));
    return others(after(turn)) === others(items);
  }),
  examples("The same place twice changes nothing", [[[7, 8, 9], 1, 1]], { keepsArguments: true }),
  generated("Any two places", itemsAndPlaces, { keepsArguments: true }),
]);
