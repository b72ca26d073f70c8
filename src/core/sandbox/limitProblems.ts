/** What to say when a program meets a limit. It may only be slow or large, so "never ends" is said only when known. */
import { LIMITS } from "./limits.ts";
import type { Problem, Program } from "./types.ts";

export type Limit = "endless" | "memory" | "depth" | "output" | "turns";

/** A loop with fewer turns than this is not blamed when the program is stopped inside it. */
const SUSPICIOUS_TURNS = 20;
/** A loop with fewer turns than this is not what is long: the work in or around it is. */
const MANY_TURNS = 1000;
/** `endlessLoops` holds for a loop that has finished one turn and begun another. */
const TURNS_TO_BE_CAUGHT = 2;

const written = (amount: number): string => amount.toLocaleString("en");

const REACHED: Record<Limit, string> = {
  endless: "The program reached the limit on how much work it may do.",
  memory: `The program reached the limit of ${LIMITS.memoryBytes / 2 ** 20} MB of memory.`,
  depth: `The program reached the limit on depth, which is about ${LIMITS.callDepth} calls or values inside one another.`,
  output: `The program reached the limit on printing, which is ${written(LIMITS.outputLines)} lines or ${written(LIMITS.outputCharacters)} characters.`,
  turns: `The program reached the limit of ${written(LIMITS.turns)} questions.`,
};

export function limitProblem(kind: Limit): Problem {
  const advice =
    kind === "memory"
      ? " Look for an array or a string that is very big, or that a loop keeps making bigger."
      : "";
  return { kind, message: REACHED[kind] + advice };
}

/** For a stop while many calls of this function were in progress. */
export function recursionProblem(kind: Limit, name: string): Problem {
  const message =
    kind === "depth"
      ? `The calls of ${name} went too deep. The limit is about ${LIMITS.callDepth} calls inside one another, and fewer through a method such as forEach. If ${name} should have stopped sooner, check that each call gets closer to a case that returns without another call. If it must go this deep, use a loop.`
      : `${REACHED[kind]} ${name} was still calling itself. Check whether it works out the same thing many times.`;
  return { kind, message };
}

/** Only its first digit is kept, since the two compilers' programs may differ by a turn. */
function roundedDown(count: number): number {
  const unit = 10 ** (String(count).length - 1);
  return count - (count % unit);
}

/** For a stop inside a loop that is to blame, if there is one. See `CompiledFile` for the marks. */
export function loopProblem(
  kind: Limit,
  { loopLines, endlessLoops }: Program,
  marks: Int32Array,
  marksAtAnswer?: Int32Array,
): Problem | undefined {
  if (kind === "depth") return undefined;
  const loops = loopLines
    .map((line, index) => {
      const all = marks[index + 1] ?? 0;
      // Each answer brings new fuel, so a game's earlier turns did not use it up.
      const earlier = (kind === "endless" && marksAtAnswer?.[index + 1]) || 0;
      return { line, turns: all >= earlier ? all - earlier : all, why: endlessLoops?.[index] };
    })
    .sort((a, b) => b.turns - a.turns);
  const endless = loops.find(({ turns, why }) => why && turns >= TURNS_TO_BE_CAUGHT);
  if (endless)
    return { kind, message: `This loop never ends. ${endless.why}`, line: endless.line, neverEnds: true };

  const [busiest] = loops;
  if (!busiest || busiest.turns < SUSPICIOUS_TURNS) return undefined;
  const progress =
    busiest.turns < MANY_TURNS ? "" : ` after at least ${written(roundedDown(busiest.turns))} passes`;
  const message = `${REACHED[kind]} This loop was still going${progress}. If it should have ended sooner, check that each pass brings it closer to its end.`;
  return { kind, message, line: busiest.line };
}
