import { CUT } from "./protocol.ts";
import type { Step, Value } from "./types.ts";

/** A value on one line. It holds `CUT` where a part was not recorded. An object met again is written `(same as #1)`. */
export function written(value: Value, step: Step, met: number[] = []): string {
  if (typeof value === "string") return value;
  if (met.includes(value)) return `(same as #${met.indexOf(value) + 1})`;
  met.push(value);
  const thing = step.things.find(({ id }) => id === value);
  if (!thing) return CUT;
  const { keys, cells, more } = thing;
  const parts = cells.map((cell, at) => (keys?.[at] ? `${keys[at]}: ` : "") + written(cell, step, met));
  if (more > 0) parts.push(`${CUT} ${more} more`);
  return keys ? `{${parts.join(", ")}}` : `[${parts.join(", ")}]`;
}
