import { LAB_VERSION, type Lab } from "../../../labs/lab.ts";
import { isRecord, isText } from "../../storage/store.ts";

const TEXT_FIELDS = [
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
}

export function isLabForm(value: unknown): value is LabForm {
  if (!isRecord(value) || value.version !== 1 || typeof value.hints !== "boolean") return false;
  const { exercises, lessons } = value;
  return (
    TEXT_FIELDS.every((field) => isText(value[field])) &&
    Array.isArray(lessons) &&
    lessons.every(isText) &&
    Array.isArray(exercises) &&
    exercises.every((exercise) => isRecord(exercise) && isText(exercise.id) && isText(exercise.points))
  );
}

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

/** The lab that the boxes describe. It has yet to be checked. */
export function labOf(form: LabForm): Lab {
  const { id, title, instructions, lessons, hints, dueAt, zone, percentPerDay, mostDays, graceMinutes } = form;
  const late = {
    percentPerDay: Number(percentPerDay),
    graceMinutes: Number(graceMinutes),
    ...(mostDays ? { mostDays: Number(mostDays) } : {}),
  };
  return {
    version: LAB_VERSION,
    id,
    title,
    instructions,
    lessons,
    hints,
    exercises: form.exercises.map((exercise) => ({ ...exercise, points: Number(exercise.points) })),
    style: Number(form.style),
    types: Number(form.types),
    ...(dueAt ? { due: { at: dueAt, zone } } : {}),
    ...(dueAt && (percentPerDay || mostDays || graceMinutes) ? { late } : {}),
  };
}
