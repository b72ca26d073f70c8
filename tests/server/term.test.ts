import fc from "fast-check";
import { test } from "vitest";
import { editBetween } from "../../src/core/grading/manualEdit.ts";
import { answered, contextOf, questionsOn, withMark } from "../../src/core/grading/manualMarks.ts";
import type { Manual, Results, StudentResult } from "../../src/core/grading/results.ts";
import { useClassroom } from "../support/classroom.ts";
import { markedLab } from "../support/markedLab.ts";
import { exportedTotals, totalInFeedback } from "../support/term/exports.ts";
import { type Grader, labText, PEOPLE, runTerm, search, terms } from "../support/term/model.ts";

const classroom = useClassroom();

/** Does through the routes what the staff's and the students' pages do. Feedback is released from the start. */
async function onServer(): Promise<Grader> {
  const lab = await markedLab(classroom, labText(), PEOPLE);
  const { students, instructor, at } = lab;
  await lab.release();
  let results: Results;
  const whose = ({ student }: StudentResult) => ({ id: student.key });
  const about = (...rows: StudentResult[]) => ({ about: rows.map(({ student }) => student.name) });
  const rowOf = (id: string) => results.students.find(({ student }) => student.key === id);
  const listed = async () => ({ lines: (await lab.changes()) ?? [] });
  const held = async (row: StudentResult) =>
    (await lab.handInsOf(whose(row))).filter(({ moved }) => moved !== "away");

  async function edit(row: StudentResult, manual: Manual) {
    await lab.mark(whose(row), { edit: editBetween(row.manual, manual) });
    return about(row);
  }

  /** Makes a change to one of the row's hand-ins, or else to all of them. */
  async function change(
    row: StudentResult,
    pick: number | undefined,
    what: { to?: string; isSetAside?: boolean },
  ) {
    const all = (await held(row)).map(({ id }) => id);
    const handIns = pick === undefined ? undefined : [all[pick % all.length]];
    if (all.length > 0) await lab.changeHandIns(whose(row), { handIns, ...what });
    return about(row, ...(what.to ? [rowOf(what.to)] : []));
  }

  return {
    now: Date.now(),
    async handIn(person, work) {
      await lab.handIn(students[person], work);
      return { about: [PEOPLE[person]] };
    },
    setLab: (text) => lab.replace(text).then(listed),
    regrade: () => instructor.call("POST assignments/:assignment/regrade", at).then(listed),
    extend: (row, until) =>
      lab.extend({ add: [{ student: row.student.name, at: until }] }).then(() => about(row)),
    mark: (row, box, points) =>
      edit(row, withMark(row.manual, box, points, contextOf(results.lab, row, box))),
    comment: (row, line) => edit(row, { ...row.manual, comment: `${row.manual.comment}\n${line}`.trim() }),
    answer(row, box, answer) {
      const question = questionsOn(results.lab, row).find((one) => one.box === box);
      return edit(row, answered(results.lab, row, question, answer));
    },
    async count(row, pick) {
      const standing = (await held(row)).filter(({ isSetAside }) => !isSetAside);
      if (standing.length > 0) await lab.mark(whose(row), { handIn: standing[pick % standing.length].id });
      return about(row);
    },
    merge: (row, other) => change(other, undefined, { to: row.student.key }),
    split: (row, pick) => change(row, pick, { to: students.find(({ id }) => id !== row.student.key).id }),
    remove: (row) => change(row, undefined, { isSetAside: true }),
    restore: (pick) => change(rowOf(students[pick % students.length].id), undefined, { isSetAside: false }),
    // Nothing is held outside the database, and each look reads that afresh.
    async reopen() {},
    async see() {
      await lab.allGraded();
      ({ results } = await lab.results());
      const eachStudent = async (read) =>
        Object.fromEntries(await Promise.all(students.map(async (one) => [one.id, await read(one)])));
      const handIns = (await Promise.all(results.students.map(held))).flat();
      return {
        results,
        code: handIns.flatMap(({ work }) => Object.values(work).map(({ source }) => source)),
        comments: results.students.map(({ manual }) => manual.comment),
        totals: {
          ...exportedTotals(results),
          "the student's page": await eachStudent(
            async (one) => (await one.call("GET my/assignments/:assignment", at)).mark?.total,
          ),
          "the student's feedback": await eachStudent((one) =>
            one.call("GET my/assignments/:assignment/feedback", at).then(
              ({ html }) => totalInFeedback(html),
              (error) => (/no feedback/.test(error.message) ? undefined : Promise.reject(error)),
            ),
          ),
        },
      };
    },
  };
}

test("on a server, through any term of changes, nothing is lost and every total is true and listed", async () => {
  await fc.assert(
    fc.asyncProperty(terms(17, 10), async (term) => runTerm(await onServer(), term)),
    search(8),
  );
}, 3_600_000);
