import { expect, test } from "vitest";
import { useClassroom } from "../support/classroom.ts";
import { markedLab } from "../support/markedLab.ts";
import {
  BIG_CARDS,
  DESIGN,
  DESIGNED,
  PLAN,
  planLabText,
  RIGHT_DESIGN,
  RIGHT_PLAN,
} from "../support/planLab.ts";

const classroom = useClassroom(["--workers", "1"]);

test("a plan is handed in, shown on the grid, marked and given feedback", async () => {
  const lab = await markedLab(classroom, planLabText(PLAN), ["Ada", "Bo"]);
  const [ada, bo] = lab.students;
  await lab.handIn(ada, { [PLAN]: RIGHT_PLAN });
  await lab.handIn(bo, { [PLAN]: BIG_CARDS });
  expect([(await lab.row(ada)).total, (await lab.row(bo)).total]).toEqual([10, 0]);

  const live = await lab.assistant.call("GET assignments/:assignment/live", lab.at);
  expect(live.students.map(({ cells }) => cells[PLAN].state)).toEqual(["passed", "trying"]);
  expect(live.mistakes).toMatchObject([{ text: expect.stringContaining("Get ready"), students: [bo.id] }]);
  // Were this the share of the tests that pass, opening the big cards would not count as progress.
  const best = classroom.db.selectFrom("attempts").select("best_score").where("account_id", "=", bo.id);
  expect(await best.execute()).toEqual([{ best_score: 0 }]);

  await lab.release();
  const { html } = await bo.call("GET my/assignments/:assignment/feedback", lab.at);
  expect(html).toMatch(/big cards are opened.*Your plan.*2\. Take guesses/s);
});

test("the one draft of a design and its game is work on the design until that passes", async () => {
  const lab = await markedLab(classroom, planLabText(DESIGNED, DESIGN), ["Ada"]);
  const [ada] = lab.students;
  const states = async () => {
    const [{ cells }] = (await lab.assistant.call("GET assignments/:assignment/live", lab.at)).students;
    return [cells[DESIGN]?.state, cells[DESIGNED]?.state];
  };
  const value = { source: RIGHT_DESIGN, at: Date.now(), writer: "w" };
  const changes = [{ key: `draft:lab-lab-2:${DESIGNED}`, value, revision: 0 }];
  await ada.call("POST my/work", {}, { account: ada.id, since: 0, changes });
  expect(await states()).toEqual(["trying", undefined]);
  const { drafts } = await lab.assistant.call("GET assignments/:assignment/students/:student", {
    ...lab.at,
    student: ada.id,
  });
  expect([drafts[DESIGN].source, drafts[DESIGNED].source]).toEqual([RIGHT_DESIGN, RIGHT_DESIGN]);

  await lab.handIn(ada, { [DESIGN]: RIGHT_DESIGN });
  expect((await lab.row(ada)).points[DESIGN]).toBe(10);
  expect(await states()).toEqual(["passed", "trying"]);
});
