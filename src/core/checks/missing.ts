import { distance } from "fastest-levenshtein";
import type { Problem, Program } from "../sandbox/types.ts";

/** Why the file has no function of this name to call, if that can be seen without running it. */
export function missingFunction({ names, functions }: Program, name: string): Problem | undefined {
  if (names.includes(name)) return undefined;
  const nested = functions.find((candidate) => candidate.name === name);
  if (nested) {
    const place = nested.inside ?? "other code";
    const message = `${name} is inside ${place}, where the tests cannot reach it. Move it out, so that it stands by itself.`;
    return { kind: "missing", message, line: nested.line };
  }
  const plain = (text: string): string => text.toLowerCase().replaceAll("_", "");
  const away = (candidate: { name: string }): number => distance(plain(candidate.name), plain(name));
  const [nearest] = functions.toSorted((a, b) => away(a) - away(b));
  const message = `There is no function called ${name} in this file.`;
  if (!nearest || away(nearest) > Math.max(2, name.length * 0.4)) return { kind: "missing", message };
  const advice = `You wrote ${nearest.name}: did you mean ${name}? The spelling and the capital letters must match.`;
  return { kind: "missing", message: `${message} ${advice}`, line: nearest.line };
}
