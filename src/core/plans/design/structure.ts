// The structure that a task may ask of a whole program or a design.

import { counted, listed } from "../../base/words.ts";
import type { Test } from "../../checks/api.ts";
import { Failure } from "../../checks/failure.ts";
import type { Program } from "../../sandbox/types.ts";
import { callsIn, TOP_LEVEL } from "./calls.ts";
import type { Flaw } from "./design.ts";

/** A test whose result is known before it is run. */
export function testOf(name: string, flaw: Flaw | undefined): Test {
  function run(): undefined {
    if (!flaw) return;
    const { message, ...evidence } = flaw;
    throw new Failure(message, evidence);
  }
  return { name, run };
}

export function tooFew(names: readonly string[], least: number): string {
  const has = names.length === 0 ? "none" : `${names.length}: ${listed(names)}`;
  return `The task asks for at least ${counted(least, "function")} of your own besides main, and you have ${has}.`;
}

export function functionsTestName(least: number): string {
  return `There ${least === 1 ? "is" : "are"} at least ${counted(least, "function")} of your own`;
}

/** For a whole program. A function counts if it has something in it, and the program could come to call it. */
export function structureTest(program: Program, least: number): Test {
  const { reach, empty } = callsIn(program);
  const used = reach(TOP_LEVEL);
  const own = [...new Map(program.functions.map((one) => [one.name, one])).values()].filter(
    ({ name }) => name !== "main",
  );
  const idle = own.filter(({ name }) => !used.has(name) || empty.has(name));
  const working = own.filter((one) => !idle.includes(one)).map(({ name }) => name);
  const reasons = idle
    .slice(0, least)
    .map(
      ({ name }) =>
        `${name} does not count, because ${empty.has(name) ? "it is empty" : "the program never calls it"}.`,
    );
  const advice = reasons.join(" ") || "Take a step that has one job, and make it a function.";
  return testOf(
    `${functionsTestName(least)}, each one used`,
    working.length < least
      ? { message: `${tooFew(working, least)} ${advice}`, line: idle[0]?.line }
      : undefined,
  );
}
