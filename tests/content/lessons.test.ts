import { mdxToJs } from "satteri";
import { describe, expect, test } from "vitest";
import { plant, prepareCatchBugs } from "../../src/components/activities/prepareCatchBugs.ts";
import { prepareOrder } from "../../src/components/activities/prepareOrder.ts";
import { preparePredict } from "../../src/components/activities/preparePredict.ts";
import { prepareShell } from "../../src/components/activities/prepareShell.ts";
import { prepareTrace } from "../../src/components/activities/prepareTrace.ts";
import { checkActivityIds } from "../../src/core/lessons/activities.ts";
import { parseLesson } from "../../src/core/lessons/parseLesson.ts";
import { checkReferences } from "../../src/core/lessons/references.ts";
import { fencesPlugin } from "../../src/node/lessons/fencesPlugin.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { COURSES, LESSONS } from "../support/lessons.ts";
import { faultsOf } from "../support/samples.ts";

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n\n`;
const faultsIn = async (fences) => (await Promise.all(fences.map(faultsOf))).flat();

describe("every sample type-checks, runs and prints what its lesson says", () => {
  test("there are samples to test", () => {
    expect(LESSONS.flatMap((lesson) => lesson.fences).length).toBeGreaterThan(0);
  });

  test.each(LESSONS.map(({ file, fences }) => [file, fences]))("%s", async (_, fences) => {
    expect(await faultsIn(fences)).toEqual([]);
  });
});

const PREPARE = {
  CatchBugs: prepareCatchBugs,
  Order: prepareOrder,
  Predict: preparePredict,
  Shell: prepareShell,
  Trace: prepareTrace,
};

async function prepareAll(tags) {
  checkActivityIds(tags);
  for (const { name, props, lists } of tags) await PREPARE[name]?.({ ...props, ...lists });
}

describe("every activity can be done", () => {
  test.for(LESSONS)("in $course/$slug", async ({ tags }) => {
    await expect(prepareAll(tags)).resolves.toBeUndefined();
  });

  test.for(COURSES)("and has an id of its own in $id", ({ lessons }) => {
    expect(() => checkActivityIds(lessons.flatMap(({ tags }) => tags))).not.toThrow();
  });
});

describe("a faulty activity is named by file and line", () => {
  const around = (name, attributes, body) => `<${name} id="a" ${attributes}>\n\n${body}</${name}>`;
  const predict = (source) => around("Predict", "", fence("ts", source));
  const trace = (watch, lines, source) =>
    around("Trace", `watch="${watch}" lines="${lines}"`, fence("ts", source));
  const hunt = (exercise, bug) => `<CatchBugs id="a" exercise="${exercise}" bugs={["${bug}"]} />`;

  test.each([
    ['<Shell id="a" />\n\n<Shell id="a" />', 'a.mdx:3: the id "a" is already used at a.mdx:1'],
    ["<Shell />", "a.mdx:1: give this Shell an id"],
    ['<Shell id="a" tyr={["1"]} />', /^a\.mdx:1: .*tyr/s],
    [predict("console.log(prompt());"), "a.mdx:3: it asks a question"],
    [predict("console.log(Math.random() < 0.5);"), "a.mdx:3: what it prints depends on chance"],
    [predict("const a = 1;"), "a.mdx:3: it prints nothing"],
    [around("Predict", "", "Text\n\n"), "a.mdx:1: this activity holds exactly one fence"],
    [around("Order", 'exercise="nope"', fence("ts", "1;")), 'a.mdx:1: there is no exercise "nope"'],
    [
      around("Order", 'exercise="guess/hint"', fence("ts", "1;")),
      "a.mdx:1: this Order fails in its own order",
    ],
    [around("Order", "", fence("text", "~ A\n~ B")), "a.mdx:1: these lines pass in any order"],
    [around("Order", "", fence("text", "A\n   B")), "a.mdx:1: indent a plan by two spaces"],
    [trace("n", "2", "let n = 1;"), "a.mdx:1: line 2 must end a statement"],
    [trace("m", "1", "let n = 1;"), "a.mdx:1: there is no variable m"],
    [trace("n", "1", "let n = Math.random();"), "a.mdx:1: its values depend on chance"],
    [trace("n", "1", "let n = prompt();"), "a.mdx:1: it asks a question that has no answer"],
    [
      trace("n", "1", "for (let n = 0; n < 9; n++) {\n}"),
      "a.mdx:1: a trace table has 1 to 8 rows, and this has 9",
    ],
    [hunt("guess/hint", "nope"), 'a.mdx:1: there is no bug "nope"'],
    [hunt("guess/random-int", "starts-at-zero"), "a.mdx:1: randomInt asks a question or depends on chance"],
    [hunt("guess/game", "nope"), 'a.mdx:1: "guess/game" is a whole program'],
  ])("%j", async (mdx, message) => {
    await expect(prepareAll(parseLesson(mdx, "a.mdx").tags)).rejects.toThrow(message);
  });

  test("a bug that no call exposes", async () => {
    const pack = (await loadPacks()).get("guess/hint");
    const sample = { file: "harmless.ts", source: `// cause: None.\n${pack.solution.source}` };
    await expect(plant(pack, "harmless", sample, "a.mdx:1")).rejects.toThrow("a.mdx:1: no call was found");
  });
});

describe("a faulty sample is named by file and line", () => {
  test.each([
    [
      "wrong output",
      fence("ts", "console.log(1);\nconsole.log(2);") + fence("output", "1\n3"),
      /^a\.mdx:12: the lesson says "3", but it prints "2"/,
    ],
    [
      "output left to chance",
      fence("ts", "console.log(Math.random());") + fence("output", "0.5"),
      /^a\.mdx:10:/,
    ],
    ["a type error", fence("ts", 'console.log(1);\nconst n: number = "1";'), /^a\.mdx:7:/],
    ["a syntax error", fence("ts", "let = ;"), /^a\.mdx:6:/],
    ["a crash", fence("ts", 'throw new Error("oh");'), /^a\.mdx:6:/],
    ["no promised failure", fence("ts fails", "console.log(1);"), /^a\.mdx:5: it is marked "fails"/],
    ["no answers", fence("ts", "prompt();"), /^a\.mdx:5: it asks for input/],
  ])("%s", async (_, body, fault) => {
    const { fences } = parseLesson(`---\ntitle: A\n---\n\n${body}`, "a.mdx");
    expect(await faultsIn(fences)).toEqual([expect.stringMatching(fault)]);
  });

  test("but helpers, answers and a meant failure are no fault", async () => {
    const mdx =
      fence(
        'ts uses="guess/secret-number" answers="4"',
        'const n = Number(prompt("N?"));\nconsole.log(randomInt(n, n));',
      ) +
      fence("output", "N? 4\n4") +
      fence("ts fails", "while (true) {}");
    expect(await faultsIn(parseLesson(mdx, "a.mdx").fences)).toEqual([]);
  });
});

describe("a mistake in a lesson is refused with its location", async () => {
  const packs = await loadPacks();
  const plans = new Map([["guess", ["1", "2"]]]);

  test.each([
    ['Text\n\n<Exercise id="guess/nope" />', [], 'a.mdx:3: there is no exercise "guess/nope"'],
    ['<Note>\n  <Play id="nope" />\n</Note>', [], 'a.mdx:2: there is no exercise "nope"'],
    [fence('ts uses="nope"', "1;"), [], 'a.mdx:1: there is no exercise "nope"'],
    [fence('ts uses="guess/game"', "1;"), [], 'a.mdx:1: "guess/game" is a whole program'],
    ['<PlanTree step="9" />', [], 'a.mdx:1: the plan of "guess" has no step "9"'],
    ["Text", ["2.7"], 'a.mdx: the plan of "guess" has no step "2.7"'],
    [fence("typescript", "1;"), [], "a.mdx:1: mark this fence ts"],
    [fence('ts anwsers="1"', "1;"), [], "a.mdx:1: a ts fence takes"],
    [`Text\n\n${fence("output", "1")}`, [], "a.mdx:3: an output fence must come right after"],
  ])("%j %j", (mdx, steps, message) => {
    const check = () =>
      checkReferences({ ...parseLesson(mdx, "a.mdx"), file: "a.mdx", course: "guess", steps }, packs, plans);
    expect(check).toThrow(message);
  });
});

describe("a fence inside a component", () => {
  async function compileInside(name) {
    const mdx = `<${name}>\n\nThink first.\n\n${fence("ts", "console.log(6 * 7);")}</${name}>`;
    return (await mdxToJs(mdx, { mdastPlugins: [fencesPlugin] })).code;
  }

  test("is a sample in a note", async () => {
    expect(await compileInside("Note")).toMatch(/\(Sample, \{\s*fences: .*6 \* 7/);
  });

  test("is handed to any other component, which keeps its prose", async () => {
    const code = await compileInside("Predict");
    expect(code).toMatch(/\(Predict, \{.*\s*.*\s*fences: .*6 \* 7/);
    expect(code).toContain("Think first.");
    expect(code).not.toContain("Sample");
  });
});
