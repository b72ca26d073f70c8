// The code that runs around a plan's cards, inside the sandbox.

/** A plan that takes this many steps and asks nothing is stopped. */
export const MOST_STEPS_UNASKED = 500;
/** Starts each printed line that belongs to the trace. */
export const TRACE_MARK = "\u0001trace ";

export interface RuntimeOptions {
  isTraced?: boolean;
  /** By card: what `Math.random` gives each time that it is played, so that two plans can meet the same luck. */
  draws?: Record<string, number[][]>;
}

/** What a traced plan prints: `begin` and `end` around each step, and `halt` if it cannot go on. */
export type Mark =
  | { begin: { step: number; card?: string; isHidden: boolean } }
  | { end: { answer?: boolean; read: string[]; changed: Record<string, unknown>; draws: number[] } }
  | { halt: Halt };

export type Halt = { kind: "unset"; value: string } | { kind: "endless" };

/** Each value is a global with a getter and a setter, so a card's code is plain, and what it needs and sets is seen. */
export function runtime(names: readonly string[], { isTraced = false, draws = {} }: RuntimeOptions): string {
  return `
const $isTraced = ${isTraced};
const $given = new Map(${JSON.stringify(Object.entries(draws))});
const $values = new Map();
let $now, $halted, $unasked = 0, $seen = new Map();

function isSet(name) { return $values.has(name); }
function $mark(mark) { console.log(${JSON.stringify(TRACE_MARK)} + JSON.stringify(mark)); }
function $halt(halt) { $halted = halt; throw new Error(halt.kind); }

for (const name of ${JSON.stringify(names)}) {
  Object.defineProperty(globalThis, name, {
    get() {
      if (!isSet(name)) $halt({ kind: "unset", value: name });
      $now?.read.add(name);
      return $values.get(name);
    },
    set(value) { $now?.before.delete(name); $values.set(name, value); },
  });
}
const $prompt = prompt, $random = Math.random;
globalThis.prompt = (message) => { $unasked = 0; $seen.clear(); return $prompt(message); };
if ($isTraced) Math.random = () => {
  $seen.clear();
  $now.draws.push($now.given.shift() ?? $random());
  return $now.draws.at(-1);
};

function $do(begin, act) {
  if (++$unasked > ${MOST_STEPS_UNASKED}) $halt({ kind: "endless" });
  if (!$isTraced) return act();
  const before = new Map([...$values].map(([name, value]) => [name, JSON.stringify(value)]));
  // Back at one step with the same values, a plan can only do the same again. Three times are enough to watch.
  const state = JSON.stringify([begin, [...before]]);
  if (!begin.isHidden) $seen.set(state, ($seen.get(state) ?? 0) + 1);
  if ($seen.get(state) > 3) $halt({ kind: "endless" });
  $now = { before, read: new Set(), draws: [], given: $given.get(begin.card)?.shift() ?? [] };
  $mark({ begin });
  const answer = act();
  const changed = [...$values].filter(([name, value]) => before.get(name) !== JSON.stringify(value));
  $mark({ end: { answer, read: [...$now.read], changed: Object.fromEntries(changed), draws: $now.draws } });
  return answer;
}

function $play(plan) {
  try { plan(); } catch (error) {
    if (!$isTraced || !$halted) throw error;
    $mark({ halt: $halted });
  }
}`;
}
