import { shuffledBy } from "../../../base/collections.ts";
import type { Step } from "../../../plans/steps.ts";
import { randomNumbers } from "../../../sandbox/random.ts";
import type { Judge } from "./lines.ts";

const MOST_TRIES = 30;

/**
 * The lines and distractors, mixed the same way every time, so that the lines do not pass in the order shown.
 * Undefined when every order seems to pass.
 */
export async function shuffled(
  lines: readonly Step[],
  distractors: readonly string[],
  judge: Judge,
): Promise<string[] | undefined> {
  const all = [...lines, ...distractors.map((text) => ({ text, depth: 0 }))];
  const random = randomNumbers({ seed: all.reduce((sum, { text }) => sum + text.length, 0) });
  const passes = async (placed: Step[]): Promise<boolean> => (await judge(placed)).passed;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const mixed = shuffledBy(all, random);
    const isRight = (await passes(mixed)) || (await passes(mixed.filter((line) => lines.includes(line))));
    if (!isRight) return mixed.map(({ text }) => text);
  }
  return undefined;
}
