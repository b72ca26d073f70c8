import {
  type Guard,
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
import type { Case, CaseTurn, PhraseRules } from "../checks/cases/case.ts";
import { ROWS, type Row } from "./table.ts";

export interface CaseForm {
  key: string;
  /** As typed, such as `double(4)`. */
  call: string;
  /** As typed, one to a line. */
  answers: string;
  /** The turns in which the teacher chose what matters. They outlive a solution that is half rewritten. */
  choices: (CaseTurn | null)[];
  recorded: Case;
  /** The lines that each turn printed. */
  printed?: string[][];
  problem?: string;
}

/** An inline exercise as it is typed, with what its solution did when it last ran. */
export interface InlineForm extends PhraseRules {
  /** Stands for it in the form's list of exercises. */
  key: string;
  /** Made from the title until the lab is given out. Students' drafts are then kept under it. */
  id?: string;
  title: string;
  task: string;
  kind: "function" | "program";
  starter: string;
  solution: string;
  hints: string[];
  keepsArguments?: boolean;
  withheld?: number;
  cases: CaseForm[];
  removedCases?: { one: CaseForm; index: number }[];
  /** The `inputsOf` that the cases' results, the function's name and the problems are true of. */
  recordedFor?: string;
  function?: string;
  problem?: { message: string; line?: number };
}

export const TEXT_FIELDS = [
  "id",
  "title",
  "instructions",
  "style",
  "types",
  "dueAt",
  "zone",
  "percentPerDay",
  "mostDays",
  "graceMinutes",
] as const;
export type TextField = (typeof TEXT_FIELDS)[number];

/** The builder's boxes as they are typed, so that a half-made lab is saved too. */
export interface LabForm extends Record<TextField, string> {
  version: 1;
  exercises: { id: string; points: string }[];
  lessons: string[];
  hints: boolean;
  /** Each is also among `exercises`, under its key. */
  own?: InlineForm[];
  removedOwn?: { written: InlineForm; points: string; index: number }[];
}

/** One lab of the builder's list. Version 1 of this record is a bare `LabForm`. */
export interface ListedLab {
  version: 2;
  form: LabForm;
  /** The form as it was last given out, or as it was opened. Students may have work under its short name. */
  given?: LabForm;
  /** It is a blank or ready-made lab just as it came, so nothing is lost if another takes its place. */
  isUntouched?: true;
  isRemoved?: true;
  /** It is the one that the builder shows on arrival. */
  isOpen?: true;
}

const isCaseForm = shaped({
  key: isText,
  call: isText,
  answers: isText,
  choices: isList,
  recorded: isRecord,
});
const isInlineForm = shaped({
  key: isText,
  title: isText,
  task: isText,
  kind: isText,
  starter: isText,
  solution: isText,
  hints: listOf(isText),
  cases: listOf(isCaseForm),
  removedCases: optional(listOf(shaped({ one: isCaseForm, index: isNumber }))),
});

export const isLabForm = shaped({
  ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, isText])),
  version: oneOf(1),
  exercises: listOf(shaped({ id: isText, points: isText })),
  lessons: listOf(isText),
  hints: isBoolean,
  own: optional(listOf(isInlineForm)),
  removedOwn: optional(listOf(shaped({ written: isInlineForm, points: isText, index: isNumber }))),
}) as Guard<LabForm>;

const isListedLab = shaped<ListedLab>({
  version: oneOf(2),
  form: isLabForm,
  given: optional(isLabForm),
  isUntouched: optional(oneOf(true)),
  isRemoved: optional(oneOf(true)),
  isOpen: optional(oneOf(true)),
});

export const LAB_FORM_ROW: Row<LabForm | ListedLab> = {
  ...ROWS.labForm,
  schema: (value) => isListedLab(value) || isLabForm(value),
};

/** A version 1 form that has a short name may have been given out. */
export function listedLabOf(stored: LabForm | ListedLab): ListedLab {
  if (stored.version === 2) return stored;
  return { version: 2, form: stored, given: stored.id && stored.title ? stored : undefined, isOpen: true };
}
