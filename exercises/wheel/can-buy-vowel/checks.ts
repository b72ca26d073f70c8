import { defineChecks, edgeCases, range } from "stepwise/checks";

const AMOUNTS = [900, 0, 200, 199, 201, ...range(1, 300), 1000, 25_000];

// All the cases are one test, so that the starter, which gets most of them right, scores 0.
export default defineChecks([
  edgeCases(
    "$200 or more is enough, and less is not",
    AMOUNTS.map((money) => [money]),
  ),
]);
