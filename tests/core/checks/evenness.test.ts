import { expect, test } from "vitest";
import { looksEven, seedsUntilSettled } from "../../../src/core/checks/evenness.ts";
import { randomNumbers } from "../../../src/core/sandbox/random.ts";

const TRIES = 1600;
const PROGRAMS = 1000;

/** Many programs whose first outcome is `bias` times as likely as each other, judged with and without stopping early. */
function trial(outcomes: number, bias: number) {
  const result = { caughtInFull: 0, caught: 0, tries: 0 };
  for (let program = 0; program < PROGRAMS; program++) {
    const random = randomNumbers({ seed: program });
    const counts = Array(outcomes).fill(0);
    const draw = () => counts[Math.max(0, Math.ceil(random() * (outcomes - 1 + bias) - bias))]++;
    let made = 0;
    for (made of seedsUntilSettled(TRIES, () => counts)) draw();
    result.tries += made / PROGRAMS;
    if (!looksEven(counts)) result.caught++;
    for (; made < TRIES; made++) draw();
    if (!looksEven(counts)) result.caughtInFull++;
  }
  return result;
}

test("luck is told from bias", () => {
  expect(looksEven([470, 530, 455, 545, 500, 500])).toBe(true);
  expect(looksEven([300, 600, 600, 600, 600, 300])).toBe(false);
});

test.each([2, 6, 24])("a fair draw of %i outcomes passes, in under half of the tries", (outcomes) => {
  const { caught, tries } = trial(outcomes, 1);
  expect(caught).toBe(0);
  expect(tries).toBeLessThan(TRIES / 2);
});

test.each([
  [2, 1.41],
  [6, 1.5],
  [24, 2.05],
])("stopping early misses under 1% of barely visible biases among %i outcomes", (outcomes, bias) => {
  const { caught, caughtInFull } = trial(outcomes, bias);
  expect(caughtInFull / PROGRAMS).toBeGreaterThan(0.3);
  expect(caughtInFull / PROGRAMS).toBeLessThan(0.7);
  expect(caught / caughtInFull).toBeGreaterThan(0.99);
});

test.each([
  [2, 2],
  [6, 2],
  [24, 3],
])("a plain bias among %i outcomes is always caught", (outcomes, bias) => {
  expect(trial(outcomes, bias).caught).toBe(PROGRAMS);
});
