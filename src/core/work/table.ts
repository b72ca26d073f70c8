/**
 * The table of saved work, with a row for each kind of record. Every page loads it, so a row names its merge rule
 * and does not import it.
 */
import {
  type Guard,
  type Guarded,
  isBoolean,
  isList,
  isNumber,
  isRecord,
  isText,
  listOf,
  oneOf,
  optional,
  shaped,
} from "../base/guards.ts";
import type { EvaluationSummary } from "../grading/results.ts";
import type { Case } from "../lessons/activities/bugs/tryCase.ts";
import { DEEPEST } from "../lessons/activities/order/depth.ts";
import type { ShellLine } from "../lessons/activities/shell.ts";
import type { Recall, Sitting, SittingItem } from "../lessons/questions/sitting.ts";
import type { Step } from "../plans/steps.ts";

/** The rules are in `rules.ts`. Most records need only `latest`. */
export type RuleName =
  | "latest"
  | "draft"
  | "history"
  | "pass"
  | "plan"
  | "check"
  | "bookmark"
  | "prediction"
  | "bugHunt"
  | "shell"
  | "sitting"
  | "recall";

export interface Row<Value = unknown> {
  /** The whole key, or the start of it if it ends in a colon. */
  key: string;
  /** The browser reads a value that does not fit as absent. */
  schema: Guard<Value>;
  merge: RuleName;
  /** Put in place of `key`, this names the history that takes the text which loses a merge. */
  history?: string;
  /** It stays with the browser, and is never sent to an account. */
  isLocal?: true;
}

export const HINT_STAGES = ["hints", "puzzle", "solution"] as const;

export type TaskReview = Omit<EvaluationSummary, "report">;

const isTexts = listOf(isText);
const isDepth = (value: unknown): value is number => isNumber(value) && value >= 0 && value <= DEEPEST;
const isPlaced = listOf(shaped<Step>({ text: isText, depth: isDepth }));
const isCase = shaped<Case>({
  call: isText,
  expected: isText,
  caught: listOf(shaped({ name: isText, did: isText })),
});
const isShellLine = shaped<ShellLine>({
  source: isText,
  names: isTexts,
  printed: isTexts,
  value: isText,
  error: isText,
  original: optional(isText),
});
const isReview = shaped({ typeErrors: isList, style: listOf(shaped({ rule: isText })) }) as Guard<TaskReview>;
const isSitting = shaped<Sitting>({
  startedAt: isNumber,
  items: listOf(
    shaped<SittingItem>({
      id: isText,
      variant: isNumber,
      typed: isTexts,
      result: oneOf("open", "right", "missed"),
    }),
  ),
  position: isNumber,
  done: isBoolean,
});

export const ROWS = {
  // By place and exercise.
  /** An editor's text. `writer` names one unbroken run of edits in one editor. */
  draft: {
    key: "draft:",
    schema: shaped({ source: isText, at: isNumber, writer: isText }),
    merge: "draft",
    history: "history:",
  },
  /** `versionsIn` checks each version alone, so that a damaged one does not hide the rest. */
  history: { key: "history:", schema: isList, merge: "history" },
  /** The latest code that passed. */
  pass: { key: "pass:", schema: isText, merge: "pass", history: "history:" },
  /** The stage is apart from the count of hints, so an exercise that loses a hint gives nothing away. */
  hints: {
    key: "hints:",
    schema: shaped({ hints: isNumber, stage: oneOf(...HINT_STAGES), placed: isPlaced }),
    merge: "latest",
  },
  /** A lab task's latest check. It has a `review` only if the lab gives marks for style or types. */
  check: {
    key: "checked:",
    schema: shaped({
      source: isText,
      packHash: isText,
      score: isNumber,
      review: optional(isReview),
    }),
    merge: "check",
  },

  // By a lab's place.
  studentName: { key: "name:", schema: isText, merge: "latest" },

  // By course and activity.
  prediction: {
    key: "activity:predict:",
    schema: shaped({ prediction: isText, revealed: isBoolean, done: isBoolean }),
    merge: "prediction",
    // The history of its scratchpad, where the learner can read it.
    history: "history:scratch:predict-",
  },
  /** `typed` is what is in the fields, and not yet a case. */
  bugHunt: {
    key: "activity:bugs:",
    schema: shaped({ typed: isTexts, cases: listOf(isCase), done: isBoolean }),
    merge: "bugHunt",
    history: "history:activity:bugs:",
  },
  shell: {
    key: "activity:shell:",
    schema: shaped({ seed: isNumber, lines: listOf(isShellLine), done: isBoolean }),
    merge: "shell",
  },
  order: { key: "activity:order:", schema: shaped({ placed: isPlaced, done: isBoolean }), merge: "latest" },
  picture: { key: "activity:picture:", schema: shaped({ done: isBoolean }), merge: "latest" },
  trace: { key: "activity:trace:", schema: shaped({ typed: isTexts, done: isBoolean }), merge: "latest" },

  // By course and unit, by question, and alone.
  quiz: { key: "activity:quiz:", schema: isSitting, merge: "sitting" },
  /** Every answer to a question, from which its next review is worked out. */
  recalls: {
    key: "recalls:",
    schema: listOf(shaped<Recall>({ at: isNumber, isRight: isBoolean })),
    merge: "recall",
  },
  review: { key: "review", schema: isSitting, merge: "sitting" },

  /** By exercise, the name that a learner gave to their game. */
  gameTitle: { key: "game-title:", schema: isText, merge: "latest" },

  // A lesson's path is the rest of a visit's key, and the value of the last lesson.
  visit: { key: "visit:", schema: oneOf(true), merge: "latest" },
  /** The lesson was opened after it gained exercises, and before its earlier ones were all passed. */
  begun: { key: "begun:", schema: oneOf(true), merge: "latest" },
  lastLesson: { key: "last-lesson", schema: isText, merge: "bookmark" },

  // The full schemas of these two are too heavy for every page. `PLAN_ROW` and `LAB_FORM_ROW` add them.
  plan: { key: "outline:", schema: isRecord, merge: "plan", history: "history:outline:" },
  /** A lab in the making may hold solutions, so it must never reach the account of a student who signs in here. */
  labForm: { key: "teach:", schema: isRecord, merge: "latest", isLocal: true },
} satisfies Record<string, Row>;

/** The value of a kind of record, such as `Saved<"draft">`. */
export type Saved<Kind extends keyof typeof ROWS> = Guarded<(typeof ROWS)[Kind]["schema"]>;

/** `keyOf(ROWS.pass, "lesson", "guess/hint")` is `pass:lesson:guess/hint`. */
export function keyOf(row: Row, ...ids: string[]): string {
  return row.key + ids.join(":");
}

export function isKeyOf(row: Row, key: string): boolean {
  return row.key.endsWith(":") ? key.startsWith(row.key) : key === row.key;
}

/** Undefined for a key that this version does not know. Such a record is still stored, sent and merged. */
export function rowOf(key: string): Row | undefined {
  return Object.values(ROWS).find((row) => isKeyOf(row, key));
}

/** The place of a draft that is planned freely, with no exercise. */
export const PLAN_PLACE = "plan";

/** The place of the code that goes with a `plan` record. Pages only read the two, as the start of a draft. */
export const OUTLINE_PLACE = "outline";

/** A place has drafts and passes of its own. Each lab is one, apart from the lessons and from other labs. */
export function placeOf(lab: { id: string }): string {
  return `lab-${encodeURIComponent(lab.id)}`;
}
