import fc from "fast-check";
import { test } from "vitest";
import { attemptsOf, hasWork } from "../../../src/core/grading/attempts.ts";
import {
  countAttempt,
  mergeRows,
  removeRows,
  restoreRow,
  splitRow,
} from "../../../src/core/grading/editRows.ts";
import { emptyResults } from "../../../src/core/grading/grade.ts";
import { readSubmissions } from "../../../src/core/grading/intake/read.ts";
import { answered, contextOf, questionsOn, withMark } from "../../../src/core/grading/manualMarks.ts";
import type { Manual, Results, StudentResult } from "../../../src/core/grading/results.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { withExtensions } from "../../../src/core/grading/settle.ts";
import { skippingChecked } from "../../../src/core/grading/skipChecked.ts";
import { type History, withoutStep, withStep } from "../../../src/core/grading/undo.ts";
import { cacheVerdicts } from "../../../src/core/grading/verdictCache.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { dropped } from "../../support/classes.ts";
import { grade, evaluate as inSandbox, packs } from "../../support/grading.ts";
import { downloads, NOW, textsIn } from "../../support/term/downloads.ts";
import { exportedTotals } from "../../support/term/exports.ts";
import { type Grader, labText, runTerm, search, terms } from "../../support/term/model.ts";

const cached = cacheVerdicts(({ pack, source }) => inSandbox(pack, source), {
  keyOf: ({ pack, source }) => pack.id + source,
});
const evaluate = (pack, source) => cached({ pack, source });

/** The core of the Teach page and of `grade`, with no page, so that it can be given many terms. */
function grader(): Grader {
  const filesFor = downloads();
  let history: History = { results: emptyResults(readLab(labText(), "lab.yaml", packs)), steps: [] };
  const nothing = { about: [] };

  async function step(change: (results: Results) => Results | Promise<Results>) {
    history = withStep(history, "A step", await change(history.results));
    return { lines: history.steps.at(-1).changes };
  }
  const withManual = (row: StudentResult, manual: Manual) => ({
    ...history.results,
    students: history.results.students.map((one) => (one === row ? { ...one, manual } : one)),
  });
  async function type(row: StudentResult, manual: Manual) {
    history = { ...history, results: withManual(row, manual) };
  }
  const attemptOf = (row: StudentResult, pick: number) => attemptsOf(row)[pick % attemptsOf(row).length];

  return {
    now: NOW,
    handIn: (person, work, way) =>
      step(async (earlier) => {
        const { lab } = earlier;
        const { submissions } = await readSubmissions(dropped(filesFor(person, work, way)), lab, packs);
        return grade(submissions, { lab, earlier, evaluate: skippingChecked(earlier, evaluate) });
      }),
    setLab: (text) =>
      step((earlier) => grade([], { lab: readLab(text, "lab.yaml", packs), earlier, evaluate })),
    regrade: () => step((earlier) => grade([], { lab: earlier.lab, earlier, evaluate })),
    extend: ({ student: { name, key } }, at) =>
      step((now) => withExtensions(now, [{ student: name, key, at }])),
    mark: (row, box, points) =>
      type(row, withMark(row.manual, box, points, contextOf(history.results.lab, row, box))),
    comment: (row, line) => type(row, { ...row.manual, comment: `${row.manual.comment}\n${line}`.trim() }),
    answer: (row, box, answer) =>
      step(({ lab }) => {
        const question = questionsOn(lab, row).find((one) => one.box === box);
        return withManual(row, answered(lab, row, question, answer));
      }),
    count: async (row, pick) =>
      hasWork(attemptOf(row, pick))
        ? step((now) => countAttempt(now, row.student.key, attemptOf(row, pick).id))
        : nothing,
    split: async (row, pick) =>
      attemptsOf(row).length > 1
        ? step((now) => splitRow(now, row.student.key, attemptOf(row, pick).id))
        : nothing,
    merge: (row, other) => step((now) => mergeRows(now, row.student.key, other.student.key)),
    remove: (row) => step((now) => removeRows(now, [row.student.key])),
    async restore(pick) {
      const { removed } = history.results;
      return removed.length > 0
        ? step((now) => restoreRow(now, removed[pick % removed.length].student.key))
        : nothing;
    },
    async reopen(way) {
      const results = readResults(writeResults(history.results), "results.json");
      history = way % 2 ? structuredClone(history) : { ...history, results };
    },
    steps: async () => history.steps.length,
    async undo() {
      const { changes, ...rest } = withoutStep(history);
      history = rest;
      return { lines: changes };
    },
    see: async () => ({
      results: history.results,
      ...textsIn(history.results),
      totals: exportedTotals(history.results),
    }),
  };
}

test("through any term of changes, nothing is lost and every total is true and listed", async () => {
  const property = fc.asyncProperty(terms(17), (term) => runTerm(grader(), term));
  await fc.assert(property, search(100));
}, 3_600_000);
