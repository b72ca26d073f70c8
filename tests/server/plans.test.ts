import { expect, test } from "vitest";
import { useClassroom } from "../support/classroom.ts";
import { markedLab } from "../support/markedLab.ts";
import { BIG_CARDS, PLAN, planLabText, RIGHT_PLAN } from "../support/planLab.ts";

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
