import { defineChecks, edgeCases, range } from "stepwise/checks";

const AMOUNTS = [900, 0, 200, 199, 201, ...range(1, 300), 1000, 25_000];

// One test, so that the starter's bug earns nothing.
export default defineChecks([
  edgeCases(
    "$200 or more is enough, and less is not",
    AMOUNTS.map((money) => [money]),
  ),
]);
