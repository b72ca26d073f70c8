/** A bare `stepwise check`: the total for the lab in this folder. */
import { firstFailure, fullMessage } from "../checks/report.ts";
import { amongOthers } from "../labs/evaluate.ts";
import type { Lab } from "../labs/lab.ts";
import { exercisePoints, outOf, sumOfPoints } from "../labs/marks.ts";
import type { Catalogue } from "../labs/own/privateTests.ts";
import { counted } from "../labs/words.ts";
import { asData, EXIT_CODES, findingsFor, HEADLINES } from "./findings.ts";
import { type Attempt, readLabFolder } from "./labFolder.ts";
import { withPool } from "./pool.ts";
import { harmless } from "./terminal.ts";
import type { Findings } from "./worker.ts";

interface Row extends Attempt {
  findings: Findings;
  points: number | undefined;
}

/** The first failure, and whatever else costs points in this lab. */
function adviceFor(lab: Lab, { started, source, findings: { report, typeErrors, style } }: Row): string[] {
  if (!started) return "problem" in source ? [source.problem.message] : [];
  const failure = firstFailure(report);
  if (failure) return [fullMessage(failure)];
  return [
    ...(lab.types > 0 ? typeErrors : []).map(({ line, message }) => `Type error on line ${line}: ${message}`),
    ...(lab.style > 0 ? style : []).map(({ line, message }) => `Style on line ${line}: ${message}`),
  ];
}

function asText(lab: Lab, rows: Row[], total: number | undefined): string {
  const width = Math.max(...rows.map(({ file }) => file.length));
  const table = rows.flatMap((row) => {
    const state = row.started ? HEADLINES[row.findings.report.verdict] : "Not started";
    return [
      `  ${row.file.padEnd(width)}  ${state.padEnd(11)}  ${row.points ?? "?"} of ${row.exercise.points}`,
      ...adviceFor(lab, row).map((advice) => advice.replace(/^/gm, "      ")),
    ];
  });
  const next = rows.find(({ findings }) => findings.report.verdict !== "pass");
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

function asJson(lab: Lab, rows: Row[], total: number | undefined): string {
  const exercises = rows.map(({ file, findings, started, points, exercise }) => ({
    ...asData(file, findings),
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
  });
}

export async function checkLab(packs: Catalogue, json: boolean): Promise<void> {
  const { lab, attempts } = await readLabFolder(".", packs);
  const labPacks = attempts.map(({ pack }) => pack);
  const rows = await withPool(attempts.length, (submit) =>
    Promise.all(
      attempts.map(async (attempt): Promise<Row> => {
        const findings = await findingsFor(submit, amongOthers(attempt.pack, labPacks), attempt.source);
        // A hand-in leaves out what is not started, so it earns nothing here either.
        const points = exercisePoints(lab, attempt.exercise, attempt.started ? findings : undefined);
        return { ...attempt, findings, points };
      }),
    ),
  );
  const points = rows.map((row) => row.points);
  const total = points.includes(undefined) ? undefined : sumOfPoints(points);
  console.log(json ? asJson(lab, rows, total) : harmless(asText(lab, rows, total)));
  process.exitCode = Math.max(...rows.map(({ findings }) => EXIT_CODES[findings.report.verdict]));
}
