import type { Call, Ending, Helper, Program } from "../../../sandbox/types.ts";
import type { Engine } from "../engine.ts";

export interface Bug {
  /** Its file's name in `wrong/`. */
  name: string;
  program: Program;
  cause: string;
  /** A call that exposes it, written as code. */
  hint: string;
}

export interface Field {
  name: string;
  type: string;
}

/** A function to write test cases for, and the wrong versions that they must expose. */
export interface Hunt {
  functionName: string;
  parameters: Field[];
  returnType: string;
  helpers: Helper[];
  reference: Program;
  /** Other right programs. Where one differs from the reference, the task leaves the answer open. */
  alternatives: Program[];
  bugs: Bug[];
}

/** The types that a learner can type a value of, each with how to do so. */
export const HOW_TO_WRITE: Record<string, string> = {
  number: "a number, such as 3",
  string: 'a string in quotes, such as "abc"',
  boolean: "true or false",
  "number[]": "an array of numbers, such as [1, 2]",
  "string[]": 'an array of strings, such as ["a", "b"]',
  "boolean[]": "an array of booleans, such as [true, false]",
};

export async function endingOf(
  engine: Engine,
  program: Program,
  helpers: readonly Helper[],
  call: Call,
  seed = 1,
): Promise<Ending> {
  return (await engine.run({ program, helpers, call, chance: { seed }, answers: [] })).ending;
}

/** What a call returned, written as code. Undefined when it asked a question or had to be stopped. */
export function returnedBy(ending: Ending): string | undefined {
  return ending.kind === "finished" ? ending.returned : undefined;
}
