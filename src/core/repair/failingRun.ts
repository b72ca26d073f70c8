/** What the run that failed can tell: which code it ran, and whether an edit changes it. */
import type { AnyNode } from "acorn";
import { memoize } from "../base/memoize.ts";
import type { Replay } from "../checks/report.ts";
import { applied, type Change, insert } from "../sandbox/changes.ts";
import type { Outcome, Session } from "../sandbox/session.ts";
import { holds } from "../sandbox/syntax.ts";
import { asCode } from "../sandbox/values.ts";
import { type Code, statementsOf } from "./code.ts";

interface Replayed extends Outcome {
  /** Where the last turn begins, in `entries` and in `calls`. */
  lastTurn: { entry: number; call: number };
}

export function replayed(session: Session, { call, answers, ...rest }: Replay, watch?: string[]): Replayed {
  const lastTurn = { entry: 0, call: 0 };
  let given = 0;
  function answer(entries: readonly unknown[], calls: readonly string[]): string | undefined {
    if (given < answers.length) Object.assign(lastTurn, { entry: entries.length, call: calls.length });
    return answers[given++];
  }
  const surroundings = { ...rest, answer, watch };
  return { ...(call ? session.call(call, surroundings) : session.play(surroundings)), lastTurn };
}

export type Effect = "stops" | "none" | "last turn" | "earlier";

/** Where an edited program's run first differs from the one that failed. */
export function effectOf(before: Replayed, after: Replayed): Effect {
  if (after.ending.kind === "stopped") return "stops";
  const earlier = ({ entries, lastTurn }: Replayed): string =>
    JSON.stringify(entries.slice(0, lastTurn.entry));
  if (earlier(before) !== earlier(after)) return "earlier";
  const whole = ({ entries, ending, value, args, reused }: Replayed): string =>
    JSON.stringify([entries, ending.kind, asCode(value), asCode(args), reused]);
  return whole(before) === whole(after) ? "none" : "last turn";
}

export type Ran = "never" | "earlier" | "last turn";

/**
 * Tells when the code at a change ran. Each block and statement is given a function to call, and the run watches those.
 * The top level is always run, so it has none.
 */
export function coverage(
  code: Code,
  replay: Replay,
  open: (text: string) => Session | undefined,
): (change: Change) => Ran {
  const parts = code.nodes.filter((node) => {
    const parent = code.parentOf(node);
    return node.type === "BlockStatement" || (parent !== code.tree && statementsOf(parent).includes(node));
  });
  const nameOf = (part: AnyNode): string => `$ran${part.start}$`;
  const probes = parts.map((part) =>
    insert(part.start + Number(part.type === "BlockStatement"), `;(function ${nameOf(part)}() {})();`),
  );
  const session = open(applied(code.text, probes) ?? "");
  if (!session) return () => "last turn";
  const { calls, lastTurn, ending } = replayed(session, replay, parts.map(nameOf));
  const [ever, lately] = [new Set(calls), new Set(calls.slice(lastTurn.call))];
  // The probes slow a run down, so one that was stopped may not have got as far as the one that failed.
  const unseen = ending.kind === "stopped" ? "earlier" : "never";

  const partAt = memoize(
    ({ start, end }: Change) => {
      // What is put between two statements belongs to neither.
      const isBetween = (part: AnyNode): boolean =>
        start === end && (part.start === start || part.end === end);
      return parts.findLast((part) => holds(part, { start, end }) && !isBetween(part)) ?? code.tree;
    },
    { keyOf: ({ start, end }) => `${start} ${end}` },
  );
  return (change) => {
    const part = partAt(change);
    if (part === code.tree || lately.has(nameOf(part))) return "last turn";
    return ever.has(nameOf(part)) ? "earlier" : unseen;
  };
}
