import { any, defineChecks, generated, type Test } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

const LISTS = each([
  [1, 2, 3, 4],
  [7, 5, 8],
  [10, 0, 3, 10],
]);

/** The even numbers are on side 0, and the odd ones on side 1: the side is the remainder. */
function side(name: string, remainder: number): Test {
  return aspect(name, LISTS, ({ value }, [numbers]) => {
    const found = String(value).split("|")[remainder]?.match(/\d+/g) ?? [];
    return found.join() === numbers.filter((number) => number % 2 === remainder).join();
  });
}

export default defineChecks([
  side("The left side has the even numbers, and no others", 0),
  side("The right side has the odd numbers, and no others", 1),
  aspect("It returns two lists, with a bar between them", LISTS, ({ value }) =>
    /^[\d ]* \| [\d ]*$/.test(String(value)),
  ),
  generated(
    "Any numbers",
    any.array(any.integer(0, 99), 0, 8).map((numbers) => [[9, ...numbers, 4]]),
  ),
]);
