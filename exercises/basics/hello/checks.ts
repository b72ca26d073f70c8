import { defineChecks, eachCase } from "stepwise/checks";

export default defineChecks([
  // Each word alone earns a part of the mark.
  eachCase("It says hello to the world", ["hello world", "hello", "world"], (t, words) =>
    t.run().expect(words),
  ),
]);
