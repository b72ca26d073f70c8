/** Suggests what matters in a solution's output. The teacher has the last word. */
import type { CaseTurn } from "../../checks/cases/case.ts";
import { hasWords } from "../../checks/text/quoted.ts";
import { INLINE_LIMITS } from "./exercise.ts";
import type { RecordedTurn } from "./recording.ts";

type Shown = Omit<RecordedTurn, "suggested">;

const FEWEST_IN_A_LIST = 4;

function isDrawingOrList(lines: readonly string[]): boolean {
  const wordless = lines.filter((line) => line !== "" && !/\p{L}/u.test(line));
  if (wordless.length * 2 > lines.length) return lines.length > 1 || !hasWords(lines.join());
  return lines.length >= FEWEST_IN_A_LIST && lines.every((line) => !/\S\s+\S/.test(line));
}

/** `others` are the same turn of the other cases. */
export function suggest({ lines, shown }: Shown, others: readonly Shown[]): Pick<CaseTurn, "says" | "lines"> {
  const fits = (line: string): boolean => line.length <= INLINE_LIMITS.line;
  if (isDrawingOrList(lines) && lines.length <= INLINE_LIMITS.lines && lines.every(fits)) return { lines };
  const varies = (line: string): boolean => others.some((other) => !other.shown.includes(line));
  const worded = lines.map((line) => line.trim()).filter(hasWords);
  // With nothing printed, the reply may be in the next prompt, as in `Too low. Guess again:`.
  const changing = (worded.length > 0 ? worded : shown.split("\n").filter(hasWords)).filter(varies);
  const says = (changing.length > 0 ? changing : worded).filter(fits).slice(0, INLINE_LIMITS.phrases);
  return says.length > 0 ? { says: says.map((line) => line.trim()) } : {};
}
