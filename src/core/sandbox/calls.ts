/** A call as commands for the guest, and the guest's replies as results. */
import { closestWord } from "../base/spelling.ts";
import type { Command, Reply, Reuse, SharedPart } from "./protocol.ts";
import { stepsIn } from "./steps.ts";
import type { Call, Problem } from "./types.ts";
import { decode, encode } from "./values.ts";

/** What one call of a function or a method did. */
export interface CallResult {
  /** What it returned, and its arguments afterwards. */
  value?: unknown;
  args?: unknown[];
  /** Set when a `throw` statement ended it. A crash is not a throw. */
  threw?: true;
  reused?: Reuse;
  shared?: SharedPart;
}

export function commandsFor({ name, args }: Call): Command[] {
  const steps = stepsIn(args);
  if (!steps) return [{ op: "call", name, args: args.map(encode) }];
  return steps.map((step) => ({ op: step.kind, name: step.name || name, args: step.args.map(encode) }));
}

export function resultOf({ value, args, reused, shared, thrown }: Reply, { op }: Command): CallResult {
  if (thrown) return thrown.deliberate && op !== "load" ? { threw: true } : {};
  return { value: decode(value), args: args?.map(decode), reused, shared };
}

/** Why the command at this index found nothing to call. */
export function missingProblem(commands: readonly Command[], index: number, { members }: Reply): Problem {
  const [owner = "", name = ""] = [commands[0], commands[index]].map((one) =>
    one && "name" in one ? one.name : "",
  );
  const op = commands[index]?.op;
  if (!members)
    return { kind: "missing", message: `There is no ${op === "new" ? "class" : "function"} called ${name}.` };
  const near = closestWord(name, members.names);
  const advice = {
    field: ` Its ${name} holds a value. A method is a function of the class, and is written like this: ${name}() { … }`,
    method: ` Its ${name} is a method. A field holds a value, and is set like this: this.${name} = …`,
    static: ` Its ${name} is static, so it belongs to the class and not to each object. Remove the word static.`,
    none: near
      ? ` You wrote ${near}: did you mean ${name}? The spelling and the capital letters must match.`
      : "",
  };
  return {
    kind: "missing",
    message: `${owner} has no ${op} called ${name}.${advice[members.instead ?? "none"]}`,
  };
}
