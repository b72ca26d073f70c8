/** Reads the turns of a loop that met a limit for what a learner needs to know: what repeats, and what never changes. */
import { CUT } from "./protocol.ts";
import type { Cycle, Step } from "./types.ts";
import { written } from "./written.ts";

const MOST_TURNS_SHOWN = 200;
/** How often a cycle is shown, so that the learner can see it come round. */
const ROUNDS_SHOWN = 3;

const frameOf = (step: Step): number | undefined => step.frames.at(-1)?.id;

/** The steps that begin a turn, in the run of this loop that was still going when the trace stopped. */
function turnsOf(steps: Step[], line: number): number[] {
  const latest = steps.findLast((step) => step.loop?.[0] === line);
  if (!latest?.loop) return [];
  const [first, last] = latest.loop;
  const left = steps.findLastIndex(
    (step) =>
      step.depth < latest.depth ||
      (step.depth === latest.depth &&
        (frameOf(step) !== frameOf(latest) || step.line < first || step.line > last)),
  );
  return steps.flatMap((step, at) =>
    at > left && step.depth === latest.depth && `${step.loop}` === `${latest.loop}` ? [at] : [],
  );
}

/** The variables that the running function can see: its locals, and those of the top level. */
function visible(step: Step): Map<string, string> {
  const scopes = [...(step.frames[0]?.scopes.slice(0, 1) ?? []), ...(step.frames.at(-1)?.scopes ?? [])];
  return new Map(
    scopes.flatMap(({ variables }) => variables.map(([name, value]) => [name, written(value, step)])),
  );
}

/** The shortest period that holds from some turn to the end of what was seen, and for at least half of it. */
function repeatIn(states: string[]): Cycle["repeat"] {
  for (let period = 1; period * ROUNDS_SHOWN <= states.length; period++) {
    let first = states.length - period;
    while (first > 0 && states[first - 1] === states[first - 1 + period]) first--;
    const length = states.length - first;
    if (length >= period * ROUNDS_SHOWN && length * 2 >= states.length)
      return states.slice(first).some((state) => state.includes(CUT)) ? undefined : { first, period };
  }
  return undefined;
}

export function findCycle(steps: Step[], line: number, source: string): Cycle | undefined {
  const turns = turnsOf(steps, line);
  const starts = turns.flatMap((at) => steps[at] ?? []);
  const loop = starts[0]?.loop;
  if (!loop || starts.length < ROUNDS_SHOWN) return undefined;
  const [first, last] = loop;
  const states = starts.map(visible);
  const text = source
    .split("\n")
    .slice(first - 1, last)
    .join("\n");
  const mentioned = [...new Set(text.match(/[\p{ID_Continue}$]+/gu))].filter((name) => states[0]?.has(name));
  const changing = mentioned.filter((name) =>
    states.some((state) => state.get(name) !== states[0]?.get(name)),
  );
  // A value that was cut short may have changed in the part that was not recorded.
  const unchanged = mentioned.filter(
    (name) => !changing.includes(name) && !states[0]?.get(name)?.includes(CUT),
  );
  const repeat = repeatIn(states.map((state) => JSON.stringify([...state])));
  const turnsShown = repeat ? repeat.first + repeat.period * ROUNDS_SHOWN : MOST_TURNS_SHOWN;
  return {
    line,
    turns: turns.slice(0, turnsShown + 1),
    repeat,
    unchanged,
    changing,
    turnsWatched: turns.length,
  };
}

/** There is nothing new to see after the cycle's last turn. */
export function stepsToShow(steps: Step[], { turns }: Cycle): Step[] {
  return steps.slice(0, (turns.at(-1) ?? steps.length) + 1);
}
