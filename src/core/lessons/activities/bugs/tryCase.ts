import { LiteralError, readArguments } from "../../../checks/cases/literal.ts";
import type { Data, Program } from "../../../sandbox/types.ts";
import { show, showCall } from "../../../sandbox/values.ts";
import type { Engine } from "../engine.ts";
import { straightenQuotes } from "../quotes.ts";
import { endingOf, HOW_TO_WRITE, type Hunt, returnedBy } from "./hunt.ts";

/** A test case that agrees with the reference. */
export interface Case {
  /** Both are written as code. */
  call: string;
  expected: string;
  /** The bugs that it exposes, each with what that version did. */
  caught: { name: string; did: string }[];
}

export type Trial =
  | { kind: "unreadable"; field: number; message: string }
  | { kind: "outside"; message: string }
  | { kind: "disagrees"; message: string; answer: string }
  | { kind: "accepted"; case: Case };

function fits(value: unknown, type: string): boolean {
  if (!type.endsWith("[]")) return type === "number" ? Number.isFinite(value) : typeof value === type;
  return Array.isArray(value) && value.every((item) => fits(item, type.slice(0, -2)));
}

/** A value of this type, written as in a program. Undefined when the text is anything else. */
export function readField(text: string, type: string): Data | undefined {
  try {
    // As an argument, it may be in round brackets or have a comment after it.
    const [value, ...more] = readArguments(`[${straightenQuotes(text).replace(/;\s*$/, "")}\n]`);
    return more.length === 0 && fits(value, type) ? value : undefined;
  } catch (error) {
    if (error instanceof LiteralError) return undefined;
    throw error;
  }
}

/** `typed` holds the text of each argument, and then that of the expected result. */
export async function tryCase(engine: Engine, hunt: Hunt, typed: readonly string[]): Promise<Trial> {
  const values: Data[] = [];
  const fields = [...hunt.parameters, { name: "the result", type: hunt.returnType }];
  for (const [field, { name, type }] of fields.entries()) {
    const value = readField(typed[field] ?? "", type);
    if (value === undefined)
      return { kind: "unreadable", field, message: `For ${name}, write ${HOW_TO_WRITE[type]}.` };
    values.push(value);
  }
  const expected = show(values.pop());
  const request = { name: hunt.functionName, args: values };
  const call = showCall(request);
  const resultOf = async (program: Program): Promise<string | undefined> =>
    returnedBy(await endingOf(engine, program, hunt.helpers, request));

  const [answer, ...others] = await Promise.all([hunt.reference, ...hunt.alternatives].map(resultOf));
  if (answer === undefined || answer === "undefined" || others.some((other) => other !== answer)) {
    const message = `The task does not say what ${call} should return, so it is not a fair test. Keep to values that the task allows.`;
    return { kind: "outside", message };
  }
  if (answer !== expected) {
    const message = `A right version would fail this test: ${call} should not return ${expected}. Read the task again.`;
    return { kind: "disagrees", message, answer };
  }
  const caught: Case["caught"] = [];
  for (const { name, program } of hunt.bugs) {
    const result = await resultOf(program);
    if (result !== answer)
      caught.push({ name, did: result ? `returned ${result}` : "crashed or never finished" });
  }
  return { kind: "accepted", case: { call, expected, caught } };
}
