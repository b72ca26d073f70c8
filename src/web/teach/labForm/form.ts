import { InputError } from "../../../core/base/inputError.ts";
import { listed } from "../../../core/base/words.ts";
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

/** Students' drafts are saved under these ids, so once the lab is given out a new title must not change them. */
export function withIdsFixed({ own: inline }: LabForm, lab: Lab): Partial<LabForm> {
  const ids = idsOf(inline ?? []);
  return { id: lab.id, own: inline?.map((one) => ({ ...one, id: ids.get(one.key) })) };
}

/** Names the exercises that the teacher wrote for this lab, removed ones too. Undefined if there are none. */
export function ownExercisesIn({ own = [], removedOwn = [] }: LabForm): string | undefined {
  return ownExercises([...own, ...removedOwn.map(({ written }) => written)].map(nameOf));
}

export function ownExercises(titles: readonly string[]): string | undefined {
  if (titles.length === 0) return undefined;
  return `your own ${titles.length === 1 ? "exercise" : "exercises"} ${listed(titles.map((title) => `“${title}”`))}`;
}

/** Reads `2,5` as 2.5. `1,000` could mean either number, so it is left to be refused. */
function numberIn(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/^(\d*),(?=\d\d?\b)/, "$1.");
}

export type CheckedForm = { lab: Lab; problems?: undefined } | { lab?: undefined; problems: string[] };

/** Checks the form by the rules of a lab file. */
export function checkForm(form: LabForm): CheckedForm {
  const { id, title, instructions, lessons, hints, dueAt, zone, own: inline = [] } = form;
  const late = {
    percentPerDay: numberIn(form.percentPerDay),
    mostDays: numberIn(form.mostDays),
    graceMinutes: numberIn(form.graceMinutes),
  };
  const unfinished = inline.flatMap((one) => stillToDo(one).map((problem) => `${nameOf(one)}: ${problem}`));
  if (unfinished.length > 0) return { problems: unfinished };
  const ids = idsOf(inline);
  const idOf = (key: string): string => ids.get(key) ?? key;
  const hasLatePolicy = dueAt && Object.values(late).some(Boolean);
  const data = {
    id,
    title,
    instructions,
    lessons,
    hints,
    style: numberIn(form.style),
    types: numberIn(form.types),
    version: LAB_VERSION,
    exercises: form.exercises.map(({ id, points }) => ({ id: idOf(id), points: numberIn(points) })),
    own: inline.length > 0 ? inline.map((one) => exerciseOf(one, idOf(one.key))) : undefined,
    due: dueAt ? { at: dueAt, zone } : undefined,
    late: hasLatePolicy ? late : undefined,
  };

  function labelOf(path: Path): string {
    const [key, index] = path;
    const written = key === "own" ? inline[Number(index)] : undefined;
    if (written) {
      const [part = "exercise", item] = path.slice(2);
      return `${nameOf(written)}, ${part === "cases" && item !== undefined ? `case ${Number(item) + 1}` : String(part)}`;
    }
    if (key === "exercises")
      return index === undefined ? "Exercises" : `Points for task ${Number(index) + 1}`;
    const field = TEXT_FIELDS.find((name) => name === path.at(-1));
    return field ? LABELS[field] : key === "lessons" ? "Lessons" : LABELS.dueAt;
  }

  try {
    return { lab: checkLab(data, new Map(form.exercises.map(({ id }) => [id, true])), labelOf) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Each line names a key of the lab file after its label, which means nothing to someone who has no file.
    return { problems: error.message.split("\n").map((line) => line.replace(/: [\w.]+: /, ": ")) };
  }
}
