/** A bare `stepwise check`: the total for the lab in this folder. */

import { counted } from "../../core/base/words.ts";
import { firstFailure } from "../../core/checks/report.ts";
import { answerFormOf } from "../../core/exercises/answer.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { amongOthers } from "../../core/grading/evaluate.ts";
import { exercisePoints } from "../../core/grading/marks.ts";
import { shortfallIn, skippedIn } from "../../core/grading/trouble.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { outOf, sumOfPoints } from "../../core/labs/points.ts";
import { type JobResult, withPool } from "../../node/pool/pool.ts";
import { EXIT } from "../shared/exit.ts";
import { CHECKED_ELSEWHERE, type ExerciseFile, labelOf, readLabFolder } from "../shared/labFolder.ts";
import { harmless } from "../shared/terminal.ts";
import { asData, EXIT_CODES, evaluateSource, failureText, HEADLINES } from "./evaluation.ts";
import { HINTS_ARE_OFF, placesText } from "./places.ts";

interface Row extends ExerciseFile {
  pack: Pack;
  evaluation: JobResult;
  points: number | undefined;
}

/** The first failure, and whatever else costs points in this lab. */
function adviceFor(lab: Lab, { pack, started, source, evaluation }: Row): string[] {
  const { report, typeErrors, style } = evaluation;
  if (!started) return "problem" in source ? [source.problem.message] : [];
  const failure = firstFailure(report);
  const skipped = lab.types > 0 || lab.style > 0 ? skippedIn(evaluation) : [];
  if (failure)
    return [
      failureText(failure, pack, source),
      ...placesText(pack, evaluation),
      ...shortfallIn(report, answerFormOf(pack)),
      ...skipped,
    ];
  return [
    ...skipped,
    ...(lab.types > 0 ? typeErrors : []).map(({ line, message }) => `Type error on line ${line}: ${message}`),
    ...(lab.style > 0 ? style : []).map(({ line, message }) => `Style on line ${line}: ${message}`),
  ];
}

function asText(lab: Lab, rows: Row[], unchecked: ExerciseFile[], total: number | undefined): string {
  const width = Math.max(...[...rows, ...unchecked].map((row) => labelOf(row).length));
  const table = rows.flatMap((row) => {
    const state = row.started ? HEADLINES[row.evaluation.report.verdict] : "Not started";
    return [
      `  ${labelOf(row).padEnd(width)}  ${state.padEnd(11)}  ${row.points ?? "?"} of ${row.exercise.points}`,
      ...adviceFor(lab, row).map((advice) => advice.replace(/^/gm, "      ")),
    ];
  });
  if (unchecked.length > 0) {
    const others = unchecked.map(
      (row) => `  ${labelOf(row).padEnd(width)}  Not checked  ? of ${row.exercise.points}`,
    );
    return [lab.title, "", ...table, ...others, "", `There is no total. ${CHECKED_ELSEWHERE}`].join("\n");
  }
  const next = rows.find(({ evaluation }) => evaluation.report.verdict !== "pass");
  return [
    lab.title,
    "",
    ...table,
    "",
    total === undefined
      ? "There is no total, because a check could not be completed."
      : `Total: ${total} of ${counted(outOf(lab), "point")}. This is provisional: your teacher checks your work again.`,
    next
      ? `To see every test of one exercise: stepwise check ${next.pack.id} ${next.file}`
      : 'Every exercise passes. "stepwise handin" packs your work for you to upload.',
  ].join("\n");
}

function asJson(
  lab: Lab,
  rows: Row[],
  unchecked: ExerciseFile[],
  total: number | undefined,
  locate?: true,
): string {
  const exercises = rows.map(({ file, evaluation, started, points, exercise }) => ({
    ...asData(file, evaluation, locate),
    started,
    points: points ?? null,
    outOf: exercise.points,
  }));
  return JSON.stringify({
    lab: lab.id,
    title: lab.title,
    total: total ?? null,
    outOf: outOf(lab),
    exercises,
    unchecked: unchecked.map(({ exercise }) => exercise.id),
  });
}

export async function checkLab(
  packs: Catalogue,
  { json, locate }: { json?: true; locate?: true },
): Promise<void> {
  const { lab, files } = await readLabFolder(".", packs);
  if (locate && !lab.hints) console.error(HINTS_ARE_OFF);
  const known = files.flatMap(({ pack, ...entry }) => (pack ? { ...entry, pack } : []));
  const unchecked = files.filter(({ pack }) => !pack);
  const labPacks = known.map(({ pack }) => pack);
  const rows = await withPool(known.length, (submit) =>
    Promise.all(
      known.map(async (entry): Promise<Row> => {
        const evaluation = await evaluateSource(
          submit,
          amongOthers(entry.pack, labPacks),
          entry.source,
          locate && lab.hints && entry.started,
        );
        // A hand-in leaves out what is not started, so it earns nothing here either.
        const points = exercisePoints(lab, entry.exercise, entry.started ? evaluation : undefined);
        return { ...entry, evaluation, points };
      }),
    ),
  );
  const points = rows.map((row) => row.points);
  const total = unchecked.length > 0 || points.includes(undefined) ? undefined : sumOfPoints(points);
  console.log(
    json ? asJson(lab, rows, unchecked, total, locate) : harmless(asText(lab, rows, unchecked, total)),
  );
  process.exitCode =
    unchecked.length > 0
      ? EXIT.fault
      : Math.max(...rows.map(({ evaluation }) => EXIT_CODES[evaluation.report.verdict]));
}
