import type { Outcome } from "../sandbox/session.ts";
import type { Program } from "../sandbox/types.ts";

/** Says so when a file only declares its functions, and so does nothing. `play` runs it, watching these names. */
export function neverCalled(
  { functions, source = "" }: Program,
  play: (watch: string[]) => Outcome,
): string | undefined {
  const names = functions.filter(({ inside }) => !inside).map(({ name }) => name);
  const name = names.includes("main") ? "main" : names.at(-1);
  if (!name) return undefined;
  const { entries, calls, ending } = play(names);
  if (ending.kind !== "finished" || entries.length > 0 || calls.length > 0) return undefined;
  const header = source.split("\n")[(functions.find((one) => one.name === name)?.line ?? 0) - 1] ?? "";
  const advice = /^[^(]*\(\s*\)/.test(header)
    ? `Add the line ${name}(); at the end of the file.`
    : `Call it at the end of the file, with values in its parentheses: ${name}(…);`;
  return `${name} is written but never called, so nothing happens. ${advice}`;
}
