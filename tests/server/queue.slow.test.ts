import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import PgBoss from "pg-boss";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fillGradebook } from "../../src/core/grading/gradebook/fill.ts";
import { readGradebook } from "../../src/core/grading/gradebook/read.ts";
import { markOf } from "../../src/core/grading/marks.ts";
import { gradesCsv } from "../../src/core/grading/reports/gradesCsv.ts";
import { assigned } from "../support/assignments.ts";
import { POSTGRES, spawnClassroom, startServer, useClassroom } from "../support/classroom.ts";

const folder = mkdtempSync(join(tmpdir(), "stepwise-queue-"));
const [LOG, HOLD] = [join(folder, "log"), join(folder, "hold")];
const saying = (word: string) => `function say(): string {\n  return "${word}";\n}\n`;

/** Its checks note each word that they are given. Some words stand for a grader's ways of going wrong. */
const EXERCISE = {
  "task.md": "---\ntitle: Say\nfunction: say\n---\nReturn a word.\n",
  "starter.ts": saying(""),
  "solution.ts": saying("solution"),
  "checks.ts": `import { defineChecks, test } from "stepwise/checks";
export default defineChecks([test("It gives a word", (t) => {
  const word = t.run({ args: [] }).value;
  if (!word) t.fail("No word.");
  const fs = process.getBuiltinModule("fs");
  if (word !== "solution") fs.appendFileSync(${JSON.stringify(LOG)}, word + "\\n");
  if (word === "kills the process") process.kill(process.pid, "SIGKILL");
  if (word.startsWith("kills the thread")) process.exit(1);
  while (word.startsWith("held") && fs.existsSync(${JSON.stringify(HOLD)}))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
})]);`,
};
mkdirSync(join(folder, "mine/say"), { recursive: true });
for (const [name, text] of Object.entries(EXERCISE)) writeFileSync(join(folder, "mine/say", name), text);

const workers = (count: number) => ["--exercises", join(folder, "mine"), "--workers", `${count}`];
const classroom = useClassroom(workers(0));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const checked = () => readFileSync(LOG, "utf8").split("\n").filter(Boolean);

/** A lab on a server that does not grade. */
async function lab(names: string[]) {
  if (!classroom.server.printed.stdout.includes("--workers 0")) await classroom.restart();
  writeFileSync(LOG, "");
  const made = await assigned(classroom, "title: Words\nexercises: [{ id: say, points: 1 }]", names);
  return {
    ...made,
    say: (student, word: string) => made.handIn(student, { say: saying(word) }),
    async totals() {
      await made.allGraded();
      const { results } = await made.results();
      return Object.fromEntries(
        results.students.map((row) => [row.student.name, markOf(results.lab, row).total]),
      );
    },
  };
}

test("work that waits has no mark anywhere, and is graded in a fair order, each source once", async () => {
  const { students, say, at, results, instructor, totals } = await lab(["Flo", "Ada", "Bo", "Cy"]);
  const [flo, ada, bo, cy] = students;
  await cy.call("POST my/assignments/:assignment/attempts", at, {
    exercise: "say",
    source: saying("old check"),
  });
  await cy.call("POST my/assignments/:assignment/attempts", at, { exercise: "say", source: saying("check") });
  for (const count of [1, 2, 3, 4, 5]) await say(flo, `flood ${count}`);
  await say(ada, "same");
  await say(bo, "same");

  await instructor.call("PATCH assignments/:assignment", at, { released: true });
  const early = await results();
  expect(early.waiting).toBe(7);
  expect(gradesCsv(early.results)).toMatch(/^Ada,,waiting,,0,,1,/m);
  const book = readGradebook(new TextEncoder().encode("Student,ID,Words (5)\nAda,1,\n"), "grades.csv");
  expect(fillGradebook(book, early.results).notes).toContain(
    "Ada (1) was not filled in: the work is not graded yet.",
  );
  const own = await ada.call("GET my/assignments/:assignment", at);
  expect([own.mark, own.receipts[0].graded]).toEqual([{ outOf: 1 }, false]);
  expect((await ada.call("GET my/assignments/:assignment/feedback", at)).html).toContain(
    "Total: not marked yet",
  );

  await classroom.restart("SIGKILL", workers(1));
  expect(await totals()).toEqual({ Flo: 1, Ada: 1, Bo: 1, Cy: undefined });
  expect(checked()).toEqual(["flood 1", "flood 2", "flood 3", "same", "check", "flood 4", "flood 5"]);
});

test("a regrade or a Check that comes while its row is in a grader's hands is not lost", async () => {
  const { students, say, at, instructor, totals } = await lab(["Ada", "Bo"]);
  const [ada, bo] = students;
  const check = (word: string) =>
    bo.call("POST my/assignments/:assignment/attempts", at, { exercise: "say", source: saying(word) });
  writeFileSync(HOLD, "");
  await classroom.restart("SIGTERM", workers(2));
  await say(ada, "held hand-in");
  await check("held check");
  await expect.poll(() => checked().sort()).toEqual(["held check", "held hand-in"]);
  await instructor.call("POST assignments/:assignment/regrade", at);
  await check("");
  rmSync(HOLD);
  expect((await totals()).Ada).toBe(1);
  await expect
    .poll(async () => (await instructor.call("GET assignments/:assignment/live", at)).students[1].cells.say)
    .toMatchObject({ state: "trying", mistake: "No word." });
});

test("work that kills a worker or the whole process is a fault, and costs nobody else their mark", async () => {
  const { students, say, totals, results } = await lab(["Kit", "T1", "T2", "T3", "Ada"]);
  const words = [
    "kills the process",
    "kills the thread 1",
    "kills the thread 2",
    "kills the thread 3",
    "fine",
  ];
  for (const [index, word] of words.entries()) await say(students[index], word);
  await classroom.server.stop();
  for (const _ of [1, 2, 3])
    expect((await spawnClassroom(classroom.data, [...workers(1), "--port", "0"]).ended).status).toBeNull();
  await classroom.restart("SIGTERM", workers(1));
  expect(await totals()).toStrictEqual({
    Kit: undefined,
    T1: undefined,
    T2: undefined,
    T3: undefined,
    Ada: 1,
  });
  expect(checked().filter((word) => word === "kills the process")).toHaveLength(3);
  const kit = (await results()).results.students.find(({ student }) => student.name === "Kit");
  expect(kit?.remarks).toEqual([expect.stringContaining("The grader stopped 3 times")]);
});

test.each(["SIGTERM", "SIGKILL"] as const)("what a grader held at a %s is taken up again", async (signal) => {
  const { students, say, totals } = await lab(["Ada"]);
  writeFileSync(HOLD, "");
  await say(students[0], "held");
  // On PostgreSQL the graders are processes of their own, beside a server that grades nothing.
  async function startGrader() {
    if (!POSTGRES) return classroom.restart("SIGTERM", workers(1)).then(() => classroom.server);
    const grader = await startServer(classroom.data, [...workers(1), "--grader-only"]);
    onTestFinished(async () => void (await grader.stop()));
    return grader;
  }
  const first = await startGrader();
  await expect.poll(checked).toEqual(["held"]);
  await first.stop(signal);
  rmSync(HOLD);
  const { starts } = await classroom.db
    .selectFrom("hand_ins")
    .select("starts")
    .where("account_id", "=", students[0].id)
    .executeTakeFirstOrThrow();
  expect(starts).toBe(signal === "SIGKILL" ? 1 : 0);
  await startGrader();
  expect(await totals()).toEqual({ Ada: 1 });
});

test.runIf(POSTGRES)(
  "a live grader holds its work for any time, and a dead one's is next in the queue",
  async () => {
    const { students, say, totals } = await lab(["Ada", "Bo"]);
    const startGrader = async () => {
      const grader = await startServer(classroom.data, [...workers(1), "--grader-only"]);
      onTestFinished(async () => void (await grader.stop()));
      return grader;
    };
    const PAST_A_LEASE_MS = 14_000;
    writeFileSync(HOLD, "");
    await say(students[0], "held");
    const first = await startGrader();
    await expect.poll(checked).toEqual(["held"]);
    const idle = await startGrader();
    await pause(PAST_A_LEASE_MS);
    expect(checked()).toEqual(["held"]);

    await idle.stop();
    await say(students[1], "later");
    // So that the hold is renewed after the later work came.
    await pause(2500);
    await first.stop("SIGKILL");
    rmSync(HOLD);
    await pause(10_000);
    await startGrader();
    expect(await totals()).toEqual({ Ada: 1, Bo: 1 });
    expect(checked()).toEqual(["held", "held", "later"]);
  },
);

test.runIf(POSTGRES)("one hand-in sent to two servers at once is stored and queued once", async () => {
  const { students, handIn, at, instructor } = await lab(["Ada"]);
  const other = await startServer(classroom.data, workers(0));
  onTestFinished(async () => void (await other.stop()));
  const senders = [students[0], students[0].on(other)];
  for (const key of ["a", "b", "c", "d", "e"]) {
    const receipts = await Promise.all(
      [...senders, ...senders].map((one) => handIn(one, { say: saying("x") }, key)),
    );
    expect(new Set(receipts.map(({ id }) => id)).size).toBe(1);
  }
  expect(await instructor.call("GET assignments/:assignment/progress", at)).toEqual({
    handedIn: 1,
    waiting: 5,
  });
  const boss = await new PgBoss({ connectionString: classroom.data.databaseUrl, schedule: false }).start();
  onTestFinished(() => boss.stop());
  expect(await boss.getQueueSize("grading", { before: "completed" })).toBe(5);
});

test("a grader alone needs PostgreSQL", async () => {
  const { status, stderr } = await spawnClassroom({ folder }, ["--grader-only"]).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("--grader-only needs DATABASE_URL")]);
});
