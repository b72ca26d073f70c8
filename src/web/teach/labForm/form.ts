import { InputError } from "../../../core/base/inputError.ts";
import type { Path } from "../../../core/base/yamlFile.ts";
import { LAB_VERSION, type Lab } from "../../../core/labs/lab.ts";
import { checkLab } from "../../../core/labs/labFile.ts";
import { type LabForm, TEXT_FIELDS, type TextField } from "../../../core/work/labFormRow.ts";
import { exerciseOf, idsOf, inlineFormOf, nameOf, stillToDo } from "./inlineForm.ts";

export function formOf(lab: Lab): LabForm {
  const { id, title, instructions, lessons, hints, due, late } = lab;
  return {
    version: 1,
    id,
    title,
    instructions,
    lessons,
    hints,
    exercises: lab.exercises.map((exercise) => ({ ...exercise, points: String(exercise.points) })),
    own: lab.own?.map(inlineFormOf),
    style: String(lab.style),
    types: String(lab.types),
    dueAt: due?.at ?? "",
    zone: due?.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    percentPerDay: String(late?.percentPerDay ?? ""),
    mostDays: String(late?.mostDays ?? ""),
    graceMinutes: String(late?.graceMinutes ?? ""),
  };
}

export function blankForm(): LabForm {
  const empty = { id: "", title: "", instructions: "", lessons: [], exercises: [] };
  return formOf({ version: LAB_VERSION, ...empty, style: 0, types: 0, hints: true });
}

/** What each box is called, on the page and in what is said about it. */
export const LABELS: Record<TextField, string> = {
  id: "Short name",
  title: "Title",
  instructions: "Instructions",
  style: "Marks for style (%)",
  types: "Marks for having no type errors (%)",
  dueAt: "Due",
  zone: "Time zone",
  percentPerDay: "Lost for each day late (%)",
  mostDays: "Most days late",
  graceMinutes: "Minutes of grace",
};

/** Students' drafts are kept under a lab's and its exercises' ids, so once they are out no new title changes them. */
export function withIdsFixed({ own }: LabForm, lab: Lab): Partial<LabForm> {
  const ids = idsOf(own ?? []);
  return { id: lab.id, own: own?.map((one) => ({ ...one, id: ids.get(one.key) })) };
}

export type CheckedForm = { lab: Lab; problems?: undefined } | { lab?: undefined; problems: string[] };

/** Holds the boxes to the same rules as a lab file. */
export function checkForm(form: LabForm): CheckedForm {
  const { dueAt, zone, percentPerDay, mostDays, graceMinutes, own = [], ...keys } = form;
  const unfinished = own.flatMap((one) => stillToDo(one).map((problem) => `${nameOf(one)}: ${problem}`));
  if (unfinished.length > 0) return { problems: unfinished };
  const ids = idsOf(own);
  const idOf = (key: string): string => ids.get(key) ?? key;
  const hasLatePolicy = dueAt && (percentPerDay || mostDays || graceMinutes);
  const data = {
    ...keys,
    version: LAB_VERSION,
    exercises: form.exercises.map(({ id, points }) => ({ id: idOf(id), points })),
    own: own.length > 0 ? own.map((one) => exerciseOf(one, idOf(one.key))) : undefined,
    due: dueAt ? { at: dueAt, zone } : undefined,
    late: hasLatePolicy ? { percentPerDay, mostDays, graceMinutes } : undefined,
  };

  function labelOf(path: Path): string {
    const [key, index] = path;
    const written = key === "own" ? own[Number(index)] : undefined;
    if (written)
      return `${nameOf(written)}, ${path[2] === "cases" && path.length > 3 ? `case ${Number(path[3]) + 1}` : String(path[2] ?? "exercise")}`;
    if (key === "exercises")
      return index === undefined ? "Exercises" : `Points for task ${Number(index) + 1}`;
    const field = TEXT_FIELDS.find((name) => name === path.at(-1));
    return field ? LABELS[field] : key === "lessons" ? "Lessons" : LABELS.dueAt;
  }

  try {
    return { lab: checkLab(data, new Map(form.exercises.map(({ id }) => [id, true])), labelOf) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A file's key follows each label, and means nothing to someone who has no file.
    return { problems: error.message.split("\n").map((line) => line.replace(/: [\w.]+: /, ": ")) };
  }
}
