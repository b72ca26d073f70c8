import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gradescopeResults } from "../../../src/core/grading/gradescope/results.ts";
import { readSubmissions } from "../../../src/core/grading/intake/read.ts";
import { markOf } from "../../../src/core/grading/marks.ts";
import { feedbackPage, feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { similarSection } from "../../../src/core/grading/reports/similarSection.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { findSimilar } from "../../../src/core/grading/similarity.ts";
import { writeHandIn } from "../../../src/core/labs/handIn.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { PLAN_RULE } from "../../../src/core/labs/points.ts";
import { starterFiles } from "../../../src/core/labs/starter.ts";
import { dropped, type Files } from "../../support/classes.ts";
import { grade, packs as shipped } from "../../support/grading.ts";
import {
  BIG_CARDS,
  DESIGN,
  DESIGNED,
  DESIGNED_GAME,
  MISINDENTED_PLAN,
  PLAN,
  PLANNED,
  planLabText,
  RIGHT_DESIGN,
  RIGHT_GAME,
  RIGHT_PLAN,
} from "../../support/planLab.ts";

/** Two more exercises with the same cards. One starts an indent away from its answer, and one from the first's answer. */
const [REPAIR, EXTEND] = ["mine/repair", "mine/extend"];
const packs = new Map([
  ...shipped,
  [REPAIR, { ...shipped.get(PLAN), id: REPAIR, hash: REPAIR, starter: MISINDENTED_PLAN }],
  [EXTEND, { ...shipped.get(PLAN), id: EXTEND, hash: EXTEND, starter: RIGHT_PLAN }],
]);
const labOf = (...ids: string[]) => readLab(planLabText(...ids), "lab.yaml", packs);
const lab = labOf(PLAN, PLANNED);

/** The file that is taken for each exercise, and the remarks. */
async function intake(files: Files, forLab = lab) {
  const named = Object.entries(files).map(([path, text]) => [
    `Nia Okafor_7_assignsubmission_file/${path}`,
    text,
  ]);
  const [{ sources, remarks, unchecked }] = (
    await readSubmissions(dropped(Object.fromEntries(named)), forLab, packs)
  ).submissions;
  return {
    taken: Object.fromEntries(Object.entries(sources).map(([id, { file }]) => [id, file])),
    remarks,
    unchecked,
  };
}

describe("intake", () => {
  test.each(["guess-plan.txt", "Plan (2).TXT", "guess_plan.plan", "guess-plan.ts"])(
    "knows a plan called %s",
    async (name) => {
      expect(await intake({ [name]: RIGHT_PLAN })).toEqual({ taken: { [PLAN]: name }, remarks: [] });
    },
  );

  test.each(["week 2.txt", "steps", "guess-game.txt"])(
    "knows a plan in %s by its cards, and says so",
    async (name) => {
      expect(
        await intake({ [name]: Buffer.from(`\uFEFF${RIGHT_PLAN.replaceAll("\n", "\r\n")}`, "utf16le") }),
      ).toEqual({
        taken: { [PLAN]: name },
        remarks: [`${name} was used for ${PLAN}, though it is not named so.`],
      });
    },
  );

  test("takes no note, readme or copy of the task for a plan", async () => {
    const { taken, remarks } = await intake({
      "comments.txt": "Sorry it is late.\nRead a guess\nShow the list\nThose two were hard.",
      "README.txt": RIGHT_PLAN,
      "task.txt": `${starterFiles(lab, packs)["tasks/guess-plan.md"]}\nMy notes`,
    });
    expect(taken).toEqual({});
    expect(remarks).toEqual(Array(2).fill(expect.stringContaining("it is not a plan made of their cards")));
  });

  test("a name gives way to a file's text, but a plan with no card yet is still graded", async () => {
    const words = "Start the game\nPlay it";
    expect((await intake({ "plan.txt": words })).taken).toEqual({ [PLAN]: "plan.txt" });
    expect((await intake({ "plan.txt": words, "final.txt": RIGHT_PLAN })).taken).toEqual({
      [PLAN]: "final.txt",
    });
    expect((await intake({ "plan.ts": RIGHT_GAME })).taken).toEqual({ [PLANNED]: "plan.ts" });
  });

  test("an untouched starter folder is no work, however its plans are spaced or numbered", async () => {
    const repairing = labOf(PLAN, REPAIR);
    const files = starterFiles(repairing, packs);
    const respaced = MISINDENTED_PLAN.replaceAll("\t", "   ").replace("Pick", "1. Pick");
    expect(
      await intake(
        { ...files, "mine-repair.txt": respaced, "spare.txt": files["mine-repair.txt"] },
        repairing,
      ),
    ).toMatchObject({
      taken: {},
      remarks: [expect.stringContaining("only untouched starters")],
    });
  });

  test("a repair of one indent is work, and so is an answer that is another exercise's starter", async () => {
    const all = labOf(PLAN, REPAIR, EXTEND);
    const files = {
      "guess-plan.txt": RIGHT_PLAN,
      "mine-repair.txt": RIGHT_PLAN,
      "mine-extend.txt": RIGHT_PLAN,
    };
    expect((await intake(files, all)).taken).toEqual({
      [PLAN]: "guess-plan.txt",
      [REPAIR]: "mine-repair.txt",
    });
    const work = Object.fromEntries(
      [PLAN, REPAIR, EXTEND].map((id) => [id, { source: RIGHT_PLAN, packHash: "" }]),
    );
    const { text } = writeHandIn({ lab: all, name: "Nia Okafor", engine: "0.1.0", work });
    expect((await intake({ "a.json": text }, all)).taken).toEqual({ [PLAN]: "a.json", [REPAIR]: "a.json" });
  });

  test("one exercise's plan never serves for another with the same cards", async () => {
    expect((await intake({ "guess-plan.txt": RIGHT_PLAN }, labOf(PLAN, REPAIR))).taken).toEqual({
      [PLAN]: "guess-plan.txt",
    });
  });

  test("the solution of each plan that ships is told from all the others by its text", async () => {
    const plans = [...shipped.values()].filter(({ kind }) => kind === "plan");
    const all = labOf(...plans.map(({ id }) => id));
    for (const { id, solution } of plans)
      expect((await intake({ "mine.txt": `# Nia\n${solution.source}` }, all)).taken).toMatchObject({
        [id]: "mine.txt",
      });
  });

  test("a plan is kept while its exercise is out of the lab", async () => {
    const { unchecked } = await intake({ "guess-plan.txt": RIGHT_PLAN, "note.txt": "Hello" }, labOf(PLANNED));
    expect(Object.keys(unchecked)).toEqual(["guess-plan.txt"]);
  });
});

describe("marks and reports", async () => {
  const plans = {
    Ada: RIGHT_PLAN,
    Bo: RIGHT_PLAN,
    Cy: BIG_CARDS,
    Di: "# Nothing yet",
    Ed: MISINDENTED_PLAN.replace("Pick the secret", "9. Pick the secret\n# <b>"),
  };
  const submissions = Object.entries(plans).map(([name, source]) => ({
    student: { key: name, name },
    arrival: { kind: "unknown" } as const,
    sources: { [PLAN]: { file: "plan.txt", source } },
    remarks: [],
  }));
  const results = readResults(writeResults(await grade(submissions, { lab: labOf(PLAN) })), "results.json");
  const [ada, , cy, di, ed] = results.students;

  test("style and types neither cost a plan points nor give it any", () => {
    expect([ada, cy, di].map((row) => markOf(results.lab, row).total)).toEqual([10, 0, 0]);
    expect(feedbackPage(results, ada)).toContain("The points for a plan come from its tests alone.");
  });

  test("a plan that earns less than its passed tests is told why, and no other is", () => {
    const told = (row) =>
      [feedbackText(results, row), gradescopeResults(results, row).tests[0].output].map((text) =>
        text.includes(PLAN_RULE),
      );
    expect([cy, ada, ed].map(told)).toEqual([
      [true, true],
      [false, false],
      [false, false],
    ]);
  });

  test("feedback shows a plan with the numbers that its messages use, and does not call it code", () => {
    const page = feedbackPage(results, ed);
    expect(page).toMatch(
      /<h3>Your plan<\/h3><pre class="plan"><span>1\. Pick the secret\n<\/span><span># &#60;b&#62;/,
    );
    const [, marked] = /<mark> *([\d.]*\d)/.exec(page);
    expect(feedbackText(results, ed).toLowerCase()).toContain(`step ${marked} (`);
    expect(feedbackText(results, ed)).not.toMatch(/\b(code|lines?|program)\b/i);
  });

  test("nobody is named for a plan like another's, or like the solution", async () => {
    const copied = {
      ...ada,
      work: { [PLAN]: { ...ada.work[PLAN], source: packs.get(PLAN).solution.source } },
    };
    const found = await findSimilar({ ...results, students: [...results.students, copied] }, packs);
    expect(found).toEqual({ pairs: [], published: [], tooShort: [] });
    expect(similarSection(results, found).markup).toMatch(
      /Left out, since honest plans.*Plan Guess the Number/,
    );
  });
});

test("results with a plan and a design open as they were first stored", () => {
  const results = readResults(readFileSync("tests/samples/results-plans-v2.json", "utf8"), "results.json");
  expect(results.students.map((row) => markOf(results.lab, row).total)).toEqual([10, 0]);
  expect(feedbackPage(results, results.students[0])).toMatch(/Your plan<.*>1\. Get ready.*Your design/s);
});

describe("a design and its game", () => {
  const both = labOf(DESIGN, DESIGNED);
  const taken = async (files: Files, forLab = both) => {
    const found = (await intake(files, forLab)).taken;
    return [found[DESIGN], found[DESIGNED]];
  };

  test("share one file of the starter folder, which serves for both with no remark", async () => {
    const files = starterFiles(both, packs);
    expect(Object.keys(files).filter((path) => /^wheel.*\.ts$/.test(path))).toEqual(["wheel-puzzle-game.ts"]);
    expect(await intake({ ...files, "wheel-puzzle-game.ts": RIGHT_DESIGN }, both)).toEqual({
      taken: { [DESIGN]: "wheel-puzzle-game.ts", [DESIGNED]: "wheel-puzzle-game.ts" },
      remarks: [],
    });
    expect(await intake({ "wheel-puzzle-game.ts": RIGHT_DESIGN }, labOf(DESIGN))).toEqual({
      taken: { [DESIGN]: "wheel-puzzle-game.ts" },
      remarks: [],
    });
  });

  test("are told apart in two files, by name or else by the stubs", async () => {
    expect(await taken({ "design.ts": RIGHT_DESIGN, "puzzle-game.ts": DESIGNED_GAME })).toEqual([
      "design.ts",
      "puzzle-game.ts",
    ]);
    expect(await taken({ "design.ts": RIGHT_DESIGN, "b.ts": DESIGNED_GAME })).toEqual(["design.ts", "b.ts"]);
    expect(await taken({ "a.ts": RIGHT_DESIGN, "b.ts": DESIGNED_GAME })).toEqual(["a.ts", "b.ts"]);
    expect(await taken({ "b.ts": RIGHT_DESIGN, "a.ts": DESIGNED_GAME })).toEqual(["b.ts", "a.ts"]);
  });

  test("are both marked from one file, whatever it is called", async () => {
    const uncommented = DESIGNED_GAME.replace(/^ *\/\/.*/gm, "");
    expect(await taken({ "design.ts": DESIGNED_GAME })).toEqual(["design.ts", "design.ts"]);
    expect(await taken({ "mine.ts": uncommented })).toEqual(["mine.ts", "mine.ts"]);
  });

  test("two games that are still the published design are not called alike", async () => {
    const students = ["Ada", "Bo"].map((key) => ({
      student: { key },
      work: { [DESIGNED]: { source: RIGHT_DESIGN } },
    }));
    expect(await findSimilar({ lab: both, students }, packs)).toEqual({
      pairs: [],
      published: [],
      tooShort: [],
    });
  });

  test("stubs cost a design no marks for style", async () => {
    const sources = { [DESIGN]: { file: "design.ts", source: RIGHT_DESIGN } };
    const student = { key: "Ada", name: "Ada" };
    const results = await grade([{ student, arrival: { kind: "unknown" }, sources, remarks: [] }], {
      lab: both,
    });
    expect(markOf(both, results.students[0]).points).toEqual({ [DESIGN]: 10, [DESIGNED]: 0 });
  });
});
