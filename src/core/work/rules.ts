/** The merge rules that rows name. Each decides between a change and a different value that is already held. */
import { isNumber } from "../base/guards.ts";
import { joinRecalls, joinSittings } from "../lessons/questions/sitting.ts";
import { type Joined, joinHunts, joinPredictions, joinShells } from "./activities.ts";
import { joinHistories } from "./histories.ts";
import { asFields, asText, planAsComments } from "./lenient.ts";
import type { Clocks, Held, WorkRecord } from "./record.ts";
import { HINT_STAGES, isKeyOf, keyOf, OUTLINE_PLACE, ROWS, type RuleName, type Saved } from "./table.ts";
import { type StoredVersion, versionsIn } from "./versions.ts";

/** Neither value has been checked against its schema. */
interface Merging {
  change: WorkRecord;
  held: Held;
  /** The change was made without sight of the held value. */
  isConflict: boolean;
  clocks: Clocks;
  /** By key, what became of the changes that were merged before this one. */
  outcomes: ReadonlyMap<string, Outcome>;
}

export interface Outcome {
  value: unknown;
  /** When the value was written, by the holder's clock. The default is now. */
  at?: number;
  /** Text for the row's history. */
  loser?: StoredVersion;
  /** The change is a draft that was written before the held one. */
  isOutdated?: boolean;
}

type Rule = (merging: Merging) => Outcome;

/** When a change was made, by the holder's clock. Only a draft's age is trusted, as the sender's clock may be wrong. */
export function writtenAt({ key, value }: WorkRecord, { sender, holder }: Clocks): number {
  if (!isKeyOf(ROWS.draft, key) || !ROWS.draft.schema(value)) return holder;
  const age = Math.max(0, sender - value.at);
  return Math.max(0, holder - age);
}

/** A change that was made from the held value replaces it. The rule decides only a conflict. */
function onConflict(rule: Rule): Rule {
  return (merging) => (merging.isConflict ? rule(merging) : { value: merging.change.value });
}

const fromElsewhere = (source: string, at: number): StoredVersion => ({
  source,
  at,
  reason: "elsewhere",
  merged: true,
});

/** The change wins, but an activity stays done and a hint stays shown. */
const latest = onConflict(({ change, held }) => {
  type Progress = Saved<"hints"> & { done: boolean };
  const [next, last] = [asFields<Progress>(change.value), asFields<Progress>(held.value)];
  if (last.done === true && next.done !== true) return { value: held.value };
  if (!isNumber(next.hints) || !isNumber(last.hints)) return { value: change.value };
  const stages: readonly unknown[] = HINT_STAGES;
  const further = stages.indexOf(last.stage) > stages.indexOf(next.stage) ? last : next;
  return { value: { ...further, hints: Math.max(next.hints, last.hints) } };
});

/** The later edit wins, and the other goes into the history. */
const draft: Rule = ({ change, held, isConflict, clocks }) => {
  const [sent, old] = [change.value, held.value];
  const at = writtenAt(change, clocks);
  if (!ROWS.draft.schema(sent)) return { value: old };
  if (!ROWS.draft.schema(old)) return { value: sent, at };

  // One editor's edits are all on one clock, so their own times can be compared.
  const isOneEditor = sent.writer === old.writer;
  const isLater = isOneEditor ? sent.at >= old.at : at >= held.at;
  const wins = isLater || !isConflict;
  const outcome = wins ? { value: sent, at } : { value: old, isOutdated: true };
  // An editor adds its own earlier text to the history, when that is worth a version.
  if ((isOneEditor && isLater) || sent.source === old.source) return outcome;

  const loser = wins ? fromElsewhere(old.source, held.at) : fromElsewhere(sent.source, at);
  // Text that another editor knowingly typed over is an ordinary version.
  if (!isConflict && !isOneEditor) delete loser.merged;
  return { ...outcome, loser };
};

const history: Rule = ({ change, held }) => ({
  value: joinHistories(versionsIn(change.value), versionsIn(held.value)),
});

/** A damaged change never undoes a pass. In a conflict, the held code goes into the history. */
const pass: Rule = (merging) => {
  const { change, held, isConflict } = merging;
  if (!ROWS.pass.schema(change.value)) return { value: held.value };
  if (!isConflict || !ROWS.pass.schema(held.value)) return latest(merging);
  return { value: change.value, loser: { source: held.value, at: held.at, reason: "passed", merged: true } };
};

/** The plan whose code won also wins. The other goes into that code's history, as comments. */
const plan = onConflict(({ change, held, clocks, outcomes }) => {
  const codeKey = keyOf(ROWS.draft, OUTLINE_PLACE, change.key.slice(ROWS.plan.key.length));
  return outcomes.get(codeKey)?.isOutdated
    ? { value: held.value, loser: fromElsewhere(planAsComments(change.value), clocks.holder) }
    : { value: change.value, loser: fromElsewhere(planAsComments(held.value), held.at) };
});

/** The check of the code that won also wins. */
const check = onConflict(({ change, held, outcomes }) => {
  const codeKey = ROWS.draft.key + change.key.slice(ROWS.check.key.length);
  return { value: outcomes.get(codeKey)?.isOutdated ? held.value : change.value };
});

/** Only a value that the sender has seen can be taken back, and any code in it goes into the history. */
export const takeBack: Rule = ({ change, held, isConflict }) => {
  if (isConflict) return { value: held.value, at: held.at };
  const source = ROWS.draft.schema(held.value) ? held.value.source : asText(held.value);
  return { value: change.value, loser: fromElsewhere(source, held.at) };
};

/** A browser that has never had the held value, as at a first sign-in, does not move it. */
const bookmark = onConflict((merging) =>
  merging.change.revision > 0 ? latest(merging) : { value: merging.held.value },
);

/** A damaged value never replaces a whole one. */
const sitting = onConflict(({ change, held }) => {
  const [first, second] = [held.value, change.value].filter(ROWS.quiz.schema);
  return { value: first && second ? joinSittings(first, second) : (first ?? change.value) };
});

/** The answers of both computers count. */
const recall: Rule = ({ change, held }) => ({
  value: joinRecalls(...[held.value, change.value].filter(ROWS.recalls.schema)),
});

function joining(join: (sent: Record<string, unknown>, held: Record<string, unknown>) => Joined): Rule {
  return onConflict(({ change, held, clocks }) => {
    const { value, leftOver } = join(asFields(change.value), asFields(held.value));
    return { value, loser: leftOver === undefined ? undefined : fromElsewhere(leftOver, clocks.holder) };
  });
}

export const RULES: Record<RuleName, Rule> = {
  latest,
  draft,
  history,
  pass,
  plan,
  check,
  bookmark,
  prediction: joining(joinPredictions),
  bugHunt: joining(joinHunts),
  shell: joining(joinShells),
  sitting,
  recall,
};
