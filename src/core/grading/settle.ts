/** Works out all that follows from a class's attempts and extensions. Every change to either ends here. */

import { groupBy } from "../base/collections.ts";
import type { Extension } from "../labs/lab.ts";
import { attemptsOf, countedAttempt, hasWork, remarksOnWork, senderOf, workUpTo } from "./attempts.ts";
import { addExtensions, ownDeadlines } from "./extensionList.ts";
import { fold } from "./intake/paths.ts";
import { wallTime } from "./reports/wording.ts";
import type { Attempt, Results, StudentResult } from "./results.ts";

function remarksOnAttempts(attempts: readonly Attempt[], counted: Attempt, work: Attempt["work"]): string[] {
  if (attempts.length < 2) return counted.remarks;
  const index = attempts.indexOf(counted);
  const later = attempts.slice(index + 1);
  const which =
    later.length === 0
      ? "The latest counts"
      : `Attempt ${index + 1} counts, ${later.some(hasWork) ? "as you chose" : "since no later one has work in it"}`;
  const unnamed = attempts.filter(({ from }) => from.lmsId === undefined).map(senderOf);
  const isByName = new Set(unnamed).size < unnamed.length;
  const again = attempts.findIndex((one) => one.again);
  const borrowed = Object.keys(work).filter((id) => !counted.work[id]);
  return [
    `There are ${attempts.length} attempts. ${which}.${isByName ? " Only the name says that they are one student's." : ""}`,
    ...(borrowed.length > 0
      ? [`An earlier attempt was graded for ${borrowed.join(", ")}, which this one lacks.`]
      : []),
    ...(again >= 0 && again < index
      ? [
          `The files that were added last have attempt ${again + 1}. If the student went back to that, count it.`,
        ]
      : []),
    ...counted.remarks,
    ...later.flatMap((one, after) =>
      hasWork(one) ? [] : one.remarks.map((remark) => `Attempt ${index + after + 2}: ${remark}`),
    ),
  ];
}

function remarksOnTime({ formerTime }: Attempt): string[] {
  if (!formerTime) return [];
  return [
    `The gradebook's time for this work is later than it was (${wallTime(formerTime)}). If the student has handed in again since your download, add a new one.`,
  ];
}

function remarksOnNamesakes(namesakes: readonly StudentResult[], { student }: StudentResult): string[] {
  if (namesakes.length < 2) return [];
  const advice = namesakes.every((one) => one.student.lmsId)
    ? "Their ids differ, so they are different people."
    : "They may be namesakes, or one student's attempts.";
  return [`${namesakes.length} submissions have the name "${student.name}". ${advice}`];
}

function settledRow(
  row: StudentResult,
  extendedTo: string | undefined,
  namesakes: readonly StudentResult[],
): StudentResult {
  const { student, manual, waiting, chosen } = row;
  const attempts = attemptsOf(row);
  const counted = countedAttempt(attempts, chosen);
  const kept = { student, manual, ...(extendedTo !== undefined && { extendedTo }) };
  if (!counted) return { ...kept, arrival: row.arrival, work: {}, remarks: row.remarks };
  const { work, arrival } = workUpTo(attempts, counted);
  const isWaiting = waiting && Object.values(work).some(({ report }) => report.verdict === "fault");
  return {
    ...kept,
    arrival,
    work,
    ...(isWaiting && { waiting }),
    remarks: [
      ...remarksOnNamesakes(namesakes, row),
      ...remarksOnAttempts(attempts, counted, work),
      ...remarksOnTime(counted),
      ...(isWaiting ? [] : remarksOnWork(work)),
    ],
    attempts,
    ...(chosen === counted.id && { chosen }),
  };
}

export function settled(results: Results): Results {
  const { lab, extensions, students, removed } = results;
  const deadlines = ownDeadlines(lab, extensions, [...students, ...removed]);
  // Team 1.1 is not Team 11.
  const nameOf = ({ student: { name } }: StudentResult): string =>
    `${fold(name) || name} ${name.match(/\d+/g) ?? ""}`;
  const byName = groupBy(students, nameOf);
  return {
    ...results,
    students: students.map((row) =>
      settledRow(row, deadlines.get(row.student.key), byName.get(nameOf(row)) ?? []),
    ),
    removed: removed.map((row) => settledRow(row, deadlines.get(row.student.key), [])),
  };
}

/** The same results with these extensions as well. */
export function withExtensions(results: Results, added: readonly Extension[]): Results {
  return settled({ ...results, extensions: addExtensions(results.extensions, added) });
}

export function withoutExtensions(results: Results, gone: readonly Extension[]): Results {
  return settled({ ...results, extensions: results.extensions.filter((one) => !gone.includes(one)) });
}
