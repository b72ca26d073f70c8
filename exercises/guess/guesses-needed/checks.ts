import { any, defineChecks, edgeCases, examples, generated, range } from "stepwise/checks";

const eitherSideOfDoubling = range(1, 19).flatMap((power) => [[2 ** power - 1], [2 ** power]]);

export default defineChecks([
  examples("The examples", [[1], [3], [100]]),
  edgeCases("One more number can need one more guess", eitherSideOfDoubling),
  generated("Any count up to a million", any.tuple(any.integer(1, 1_000_000))),
]);
