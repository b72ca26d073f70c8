import { InputError } from "../base/inputError.ts";
import { ENGINE_VERSION } from "../base/version.ts";
import { answerFormOf } from "../exercises/answer.ts";
import { withInlinePacks } from "../exercises/inline/pack.ts";
import type { Catalogue } from "../exercises/inline/privateTests.ts";
import { expectGradable } from "../exercises/inline/warnings.ts";
import type { Pack } from "../exercises/pack.ts";
import type { Extension, Lab } from "../labs/lab.ts";
import { withAddedWork } from "./addWork.ts";
import { attemptsOf } from "./attempts.ts";
import type { Checking } from "./checkAll.ts";
import { checkAttempts } from "./checkAttempts.ts";
import { addExtensions } from "./extensionList.ts";
import { allRows, RESULTS_VERSION, type Results, type StudentResult } from "./results.ts";
import { settled } from "./settle.ts";
import type { Submission } from "./submission.ts";
import { upgraded } from "./upgrade.ts";

export interface Grading extends Checking {
  lab: Lab;
  packs: Catalogue;
  /** In a regrade, these join the work in `earlier`. */
  submissions: readonly Submission[];
  /** Files that belong to no student, each with the reason. By default, those in `earlier`. */
  unassigned?: readonly string[];
  /** They join those in `earlier`. */
  extensions?: readonly Extension[];
  /** Makes this a regrade, which keeps every row, attempt, manual mark and extension. */
  earlier?: Results;
  /** Allows a regrade without the private tests that `earlier` had. */
  dropsPrivate?: boolean;
}

export function exercisesOf(packs: readonly Pack[]): Results["exercises"] {
  return Object.fromEntries(
    packs.map((pack) => {
      const { id, title, hash, privateChecks } = pack;
      const form = answerFormOf(pack);
      return [
        id,
        {
          title,
          hash,
          ...(privateChecks !== undefined && { private: true as const }),
          ...(form && { form }),
        },
      ];
    }),
  );
}

/** A class with nobody in it. */
export function emptyResults(lab: Lab): Results {
  const heading = { format: "stepwise-results", version: RESULTS_VERSION, engine: ENGINE_VERSION } as const;
  return { ...heading, lab, exercises: {}, students: [], removed: [], extensions: [], unplaced: [] };
}

/** The rows and attempts that a grading will have, with nothing new checked. */
export function placeWork(grading: Omit<Grading, keyof Checking | "packs">): Results {
  const { lab, earlier, submissions, extensions = [] } = grading;
  // Marks must know the old lab and work before either changes.
  const before = earlier ? upgraded(earlier) : emptyResults(lab);
  return {
    ...emptyResults(lab),
    ...withAddedWork(lab, before, submissions),
    extensions: addExtensions(before.extensions, extensions),
    ...(before.matches && { matches: before.matches }),
    unplaced: [...(grading.unassigned ?? before.unplaced)],
  };
}

/** Checks everyone's source. A fault on one file touches no other. */
export async function gradeLab(grading: Grading): Promise<Results> {
  const { lab, earlier } = grading;
  if (earlier && earlier.lab.id !== lab.id)
    throw new InputError(`The earlier results are for another lab, “${earlier.lab.title}”.`);
  const available = withInlinePacks(lab, grading.packs);
  const packs = lab.exercises.map(({ id }) => {
    const pack = available.get(id);
    if (!pack) throw new InputError(`${lab.title}: There is no exercise called ${id}.`);
    return pack;
  });
  const bare = packs.find(
    ({ id, privateChecks }) => earlier?.exercises[id]?.private && privateChecks === undefined,
  );
  if (bare && !grading.dropsPrivate)
    throw new InputError(
      `The earlier marks for ${bare.id} count private tests, and this grading has none for it. Run "stepwise grade" with --private and their folder, or with --no-private to mark without them.`,
    );
  await expectGradable(lab, async (pack, source) => {
    const { report } = await grading.evaluate(pack, source);
    grading.signal?.throwIfAborted();
    return report;
  });
  const placed = placeWork(grading);
  const rows = allRows(placed);
  const checked = await checkAttempts(lab, packs, rows.map(attemptsOf), grading);
  const graded = rows.map(({ waiting: _, ...row }, index): StudentResult => {
    const attempts = checked[index];
    return attempts?.length ? { ...row, attempts } : row;
  });
  const students = graded.splice(0, placed.students.length);
  return settled({ ...placed, exercises: exercisesOf(packs), students, removed: graded });
}
