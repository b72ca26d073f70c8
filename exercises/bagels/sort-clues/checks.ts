import { any, defineChecks, examples, generated } from "stepwise/checks";

const clues = any.array(any.oneOf("Fermi", "Pico"), 1, 10).map((words) => [words.join(" ")]);

export default defineChecks([
  examples("Fermi comes before Pico", [["Pico Fermi"], ["Pico Fermi Pico"]]),
  examples("Clues that are in order stay in order", [["Pico"], ["Fermi Fermi Pico"]]),
  generated("Any clues", clues),
]);
