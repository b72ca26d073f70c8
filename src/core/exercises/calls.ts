/** Finds slips in an author's calls. No test would: the solution decides what is expected, even of a call that is wrong. */
import { shortened } from "../base/words.ts";
import type { Recording } from "../checks/reference.ts";
import type { TypeChecker } from "../feedback/typeChecker.ts";
import { decode } from "../sandbox/values.ts";
import { declarationsOf, type SolvedPack } from "./pack.ts";

/** Typing the first calls is enough. A slip is in a hand-written list, or else in nearly every generated call. */
const MOST_TYPED = 2000;
const LONGEST_SHOWN = 120;

type FunctionPack = SolvedPack & { kind: "function" };

/** `key` is the list of arguments, as code, and perhaps a comment. */
function callOf({ functionName, isClass }: FunctionPack, key: string): string {
  const list = key.slice(1, key.lastIndexOf("]"));
  return isClass ? list.replace("new It(", () => `new ${functionName}(`) : `${functionName}(${list})`;
}

/** What is wrong with the first of the recorded calls that does not fit the solution's parameters. */
export function misfitIn(pack: FunctionPack, recording: Recording, types: TypeChecker): string | undefined {
  const calls = Object.keys(recording)
    .slice(0, MOST_TYPED)
    .map((key) => callOf(pack, key));
  const lines = pack.solution.source.split("\n");
  const source = [
    ...lines,
    ...calls.map((call) => (pack.isClass ? `{ let it: ${pack.functionName}; ${call}; }` : `;${call};`)),
  ].join("\n");
  const error = types
    .typeErrors(source, declarationsOf(pack.helpers))
    .find(({ line }) => line > lines.length);
  const call = error && calls[error.line - lines.length - 1];
  if (!call) return undefined;
  if (pack.isClass)
    return `The steps ${shortened(call, LONGEST_SHOWN)} do not fit the solution's class. ${error.message}`;
  return `The call ${shortened(call, LONGEST_SHOWN)} does not fit the solution's parameters. Each call is a list of arguments, so an array to pass needs brackets of its own.`;
}

/** For a solution that both returns a value and changes an argument, which may not be meant. */
export function sideEffectIn(pack: FunctionPack, recording: Recording): string | undefined {
  const [key] =
    Object.entries(recording).find(([, { value, args }]) => args && decode(value) !== undefined) ?? [];
  return (
    key &&
    `It changes an argument of ${shortened(callOf(pack, key), LONGEST_SHOWN)}, so every other program must too.`
  );
}
