import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { planOf } from "../../../src/core/plans/code/read.ts";
import { blankStep } from "../../../src/core/plans/plan.ts";
import { KEPT_DELETIONS, openKeptPlans } from "../../../src/web/lesson/planner/keptPlans.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import { readAll, replaceAll } from "../../../src/web/storage/store.ts";

const { records } = JSON.parse(readFileSync("tests/samples/outline-v1.json", "utf8"));
const { plan } = records["outline:own"];
const { source } = records["draft:outline:own"];
const stored = (code: string) => ({ source: code, at: 5, writer: "a" });

function load(id = "own") {
  const kept = openKeptPlans(id, []);
  const draft = openDraft("plan", id, "// Starter", kept.inheritance);
  return { kept, draft, earlier: () => kept.otherThan(draft.source()).map(({ code }) => code) };
}

const wordsOf = (code: string) => planOf(code).steps.map(({ text }) => text);
const withoutIds = ({ sentence, steps }) => ({ sentence, steps: steps.map(({ id, ...step }) => step) });

beforeEach(() => replaceAll({}));

test("a plan of version 1 opens whole, with its history, and opening writes nothing", () => {
  const work = { ...records, "history:outline:own": [{ source: "older", at: 1, reason: "typing" }] };
  replaceAll(work);
  const { draft, earlier } = load();
  expect(draft.source()).toBe(source);
  expect(withoutIds(planOf(draft.source()))).toEqual(withoutIds(plan));
  expect(draft.versions().map((version) => version.source)).toEqual(["older"]);
  expect(earlier()).toEqual([]);
  expect(readAll()).toEqual(work);
});

test("it stays among the earlier plans when there is other code", () => {
  replaceAll({ ...records, "draft:plan:own": stored("// other") });
  const { draft, earlier } = load();
  expect([draft.source(), earlier()]).toEqual(["// other", [source]]);
});

const newer = {
  sentence: "A better game.",
  steps: [
    {
      ...blankStep(9, 0),
      text: "Explain",
      ideas: ["Be brief"],
      variables: [{ name: "lives", type: "number" }],
    },
    ...plan.steps,
  ],
};

test("code that was behind its plan takes the plan in", () => {
  replaceAll({ ...records, "outline:own": { version: 1, plan: newer, coded: plan } });
  const code = load().draft.source();
  expect(withoutIds(planOf(code))).toEqual(withoutIds(newer));
  expect(code).toMatch(/\/\/ 3\. Count[^}]*console.log\("Score:", score\);/);
});

test("so does code that still has its open bracket", () => {
  const broken = source.replace("askWho();\n", "if (score) {\n");
  replaceAll({
    "outline:own": { version: 1, plan: newer, coded: plan },
    "draft:outline:own": stored(broken),
  });
  const code = load().draft.source();
  expect(wordsOf(code)).toEqual(["Explain", "Greet", "Ask <b>who</b>", "Count"]);
  for (const kept of ["A better game.", "Be brief", "lives: number", "if (score) {", '"Score:", score'])
    expect(code).toContain(kept);
});

test.for([stored("console.log(1);\n"), undefined])(
  "a plan whose code has none of it opens whole",
  (draft) => {
    replaceAll({ "outline:own": records["outline:own"], ...(draft && { "draft:outline:own": draft }) });
    const code = load().draft.source();
    expect(withoutIds(planOf(code))).toEqual(withoutIds(plan));
    expect(code).toContain(draft?.source ?? "main();");
  },
);

test("many deletions push out no plan that was replaced, and none of version 1", () => {
  const id = "outline:own:earlier:deletion-0";
  replaceAll({ [id]: records["outline:own"], [`draft:${id}`]: stored(source) });
  const { kept } = load();
  kept.keep("// replaced");
  for (let count = 0; count < KEPT_DELETIONS + 2; count++) kept.keepBeforeDeletion(`// ${count}`);
  const earlier = load().earlier();
  expect(earlier).toHaveLength(KEPT_DELETIONS + 2);
  expect(earlier).toEqual(expect.arrayContaining([source, "// replaced", `// ${KEPT_DELETIONS + 1}`]));
  expect(load("link-a").earlier()).toEqual([]);
});
