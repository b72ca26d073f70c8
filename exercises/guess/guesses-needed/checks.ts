import { any, defineChecks, differences, edgeCases, examples, generated, range } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

const POWERS = range(1, 19).map((power) => 2 ** power);

export default defineChecks([
  examples("The examples", each([1, 3, 100])),
  edgeCases("One more number can need one more guess", each(POWERS.flatMap((count) => [count - 1, count]))),
  differences(
    "Twice as many numbers need one more guess",
    [3, 100, 128, 5000].map((count) => [[count], [count * 2]]),
    { weight: 2 },
  ),
  differences("A few more numbers often need no more guesses", [
    [[5], [7]],
    [[70], [90]],
    [[100], [120]],
  ]),
  aspect("It returns a whole number", each([3, 100]), ({ value }) => Number.isInteger(value), { weight: 2 }),
  generated("Any count up to a million", any.tuple(any.integer(1, 1_000_000))),
]);
