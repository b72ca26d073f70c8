import type { z } from "zod";
import { InputError } from "../base/inputError.ts";
import { closestWord } from "../base/spelling.ts";
import { isSkipped } from "../base/wallClock.ts";
import { oneLine, shortened, slugOf } from "../base/words.ts";
import { type CutValue, type Path, readYaml } from "../base/yamlFile.ts";
import { isCarried, isInlineId } from "../exercises/inline/exercise.ts";
import { CODE_KEYS } from "../exercises/inline/schema.ts";
import { EXERCISE_ID } from "../exercises/pack.ts";
import { LAB_VERSION, type Lab } from "./lab.ts";
import { LAB_LIMITS, labSchema } from "./labSchema.ts";
import { writeTeacherLab } from "./writeLab.ts";

/** Keyed by the ids of the exercises that exist. */
export type KnownExercises = ReadonlyMap<string, unknown>;

class AnyExercise extends Map<string, unknown> {
  override has(id: string): boolean {
    return EXERCISE_ID.test(id);
  }
}

/** For a lab that was checked where it was made, and must open where some of its exercises are absent. */
export const ANY_EXERCISE: KnownExercises = new AnyExercise();

interface Mistake {
  path: Path;
  cause: string;
}

const MOST_SHOWN = 10;
const LONGEST_MADE_ID = 50;
/** The keys of free text, and of lists of it. After any other value, a `#` is meant as a comment. */
const TEXT_KEYS = ["title", "instructions", "task", "starter", "solution", "name", "answer", "shown"];
const TEXT_LIST_KEYS = ["hints", "says", "lines"];

export const idFromTitle = (title: string): string => slugOf(title, LONGEST_MADE_ID) || "lab";

function unknownExercise(id: string, ids: string[]): string {
  const name = (full: string): string => full.replace(/.*\//, "");
  const meantName = closestWord(name(id), ids.map(name));
  const meant =
    closestWord(id, ids) ??
    ids.find((known) => name(known) === name(id)) ??
    ids.find((known) => name(known) === meantName);
  return `There is no exercise called ${id}.${meant ? ` Did you mean ${meant}?` : ""}`;
}

function* mistakesInInline(lab: Lab): Generator<Mistake> {
  const { own = [], exercises } = lab;
  for (const [index, { id }] of own.entries()) {
    const path = ["own", index, "id"];
    if (own.findIndex((other) => other.id === id) < index)
      yield { path, cause: `Two exercises are called ${id}. Rename one.` };
    else if (!exercises.some((listed) => listed.id === id))
      yield {
        path,
        cause: `${id} is not in exercises. Add - { id: ${id}, points: 5 } there, or remove it here.`,
      };
  }
  // A file that could be saved and never opened again would lose the teacher's work.
  if (own.length > 0 && writeTeacherLab(lab).length > LAB_LIMITS.characters)
    yield {
      path: ["own"],
      cause: `The lab's file would have more than ${LAB_LIMITS.characters} characters. Split it into two labs.`,
    };
}

/** What is wrong with a lab whose every key has the right shape. */
function* mistakesIn(lab: Lab, known: KnownExercises): Generator<Mistake> {
  for (const [index, { id }] of lab.exercises.entries()) {
    const path = ["exercises", index, "id"];
    const isFound = known.has(id) || isCarried(lab, id);
    if (!isFound && isInlineId(id))
      yield {
        path,
        cause: `An id that starts with own/ names an exercise under the lab's own key, and ${id} is not there.`,
      };
    else if (!isFound) yield { path, cause: unknownExercise(id, [...known.keys()]) };
    else if (lab.exercises.findIndex((other) => other.id === id) < index)
      yield { path, cause: `${id} is listed twice. Keep one.` };
  }
  yield* mistakesInInline(lab);
  for (const [index, lesson] of lab.lessons.entries()) {
    if (lab.lessons.indexOf(lesson) < index)
      yield { path: ["lessons", index], cause: `${lesson} is listed twice. Keep one.` };
  }
  if (lab.style + lab.types > 100)
    yield {
      path: ["types"],
      cause: `With style it makes ${lab.style + lab.types}%. Together they can be 100 at most.`,
    };
  if (lab.late && !lab.due)
    yield { path: ["late"], cause: "A late policy needs a due time. Add due, or remove late." };
  if (lab.due && isSkipped(lab.due.at, lab.due.zone)) {
    const cause = `${lab.due.at.replace("T", " ")} does not exist in ${lab.due.zone}: the clocks go forward over it.`;
    yield { path: ["due", "at"], cause };
  }
}

/** A misspelt key comes first, since it is often why another is missing. */
function mistakesOf({ issues }: z.ZodError): Mistake[] {
  const misspelt = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? { path: [...issue.path, ...issue.keys.slice(0, 1)], cause: issue.message }
      : [],
  );
  return misspelt.length > 0 ? misspelt : issues.map(({ path, message }) => ({ path, cause: message }));
}

/** Checks a lab from anywhere, and fills in its defaults. */
export function checkLab(data: unknown, known: KnownExercises, locationOf: (path: Path) => string): Lab {
  function refuse(mistakes: Mistake[]): never {
    const lines = mistakes.slice(0, MOST_SHOWN).map(({ path, cause }) => {
      const key = path.filter((step) => typeof step === "string").join(".");
      return [locationOf(path), key.slice(0, 60), cause].filter(Boolean).join(": ");
    });
    throw new InputError(lines.join("\n"));
  }

  // A newer lab may have keys that this version would call mistakes.
  const version = typeof data === "object" && data !== null && "version" in data ? data.version : undefined;
  if (typeof version !== "object" && Number(version) > LAB_VERSION)
    refuse([
      { path: ["version"], cause: `This lab needs a newer Stepwise. This one reads version ${LAB_VERSION}.` },
    ]);
  const parsed = labSchema.safeParse(data);
  if (!parsed.success) return refuse(mistakesOf(parsed.error));
  const { id, due, late, own, ...rest } = parsed.data;
  const lab: Lab = {
    ...rest,
    version: LAB_VERSION,
    id: id ?? idFromTitle(rest.title),
    ...(due && { due }),
    ...(late && { late }),
    ...(own?.length && { own }),
  };
  const mistakes = [...mistakesIn(lab, known)];
  return mistakes.length > 0 ? refuse(mistakes) : lab;
}

function warningOf({ location, key, isInList, kept, comment }: CutValue): string[] {
  const shown = (text: string): string => `"${shortened(oneLine(text), 60)}"`;
  const start = `${location}: ${key}: This is read as ${kept ? shown(kept) : "empty"}, without ${shown(comment)}, because # starts a comment.`;
  if (key === "id" && /^#\d/.test(comment)) return [`${start} An id has only letters, digits and hyphens.`];
  const isText = (isInList ? TEXT_LIST_KEYS : TEXT_KEYS).includes(key);
  return isText ? [`${start} To keep it all, put quotes around the text.`] : [];
}

/** `warn` is told of text that was probably not read as it was meant. */
export function readLab(
  text: string,
  fileName: string,
  known: KnownExercises,
  warn?: (warning: string) => void,
): Lab {
  if (text.length > LAB_LIMITS.characters)
    throw new InputError(
      `${fileName}: It has ${text.length} characters. A lab file can have ${LAB_LIMITS.characters}.`,
    );
  const { data, locationOf, cutValues } = readYaml(text, fileName, { codeKeys: CODE_KEYS, pasted: true });
  for (const warning of cutValues.flatMap(warningOf)) warn?.(warning);
  if (!data) throw new InputError(`${fileName}:1: It is empty. A lab needs a title and exercises.`);
  return checkLab(data, known, locationOf);
}
