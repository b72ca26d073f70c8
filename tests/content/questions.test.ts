import { globSync } from "node:fs";
import { expect, test } from "vitest";
import { buildEngine } from "../../src/components/activities/authoring.ts";
import { pose } from "../../src/core/lessons/questions/pose.ts";
import { programsOf, QUESTION_KINDS, variantCount } from "../../src/core/lessons/questions/question.ts";
import { ROOT } from "../../src/node/paths.ts";
import { loadTypeChecker } from "../../src/node/typeChecker.ts";
import { LESSONS, UNITS } from "../support/lessons.ts";

const types = await loadTypeChecker();

async function faultsOf({ question, location }) {
  const faults = [];
  const answers = new Set();
  for (let variant = 0; variant < variantCount(question); variant++) {
    try {
      const { source, output = "", table } = await pose(buildEngine, question, variant);
      answers.add(JSON.stringify(table ?? output));
      if (source.split("\n").length > 14 || output.split("\n").length > 6) faults.push("it is too long");
      if (/Math\.random|prompt/.test(source)) faults.push("it asks, or uses chance");
    } catch (error) {
      faults.push(`${error.message}\n${programsOf(question, variant)[0]}`);
    }
  }
  if (variantCount(question) < 3 || answers.size < 2)
    faults.push("its values must vary, and change its answer");
  faults.push(...types.typeErrors(programsOf(question, 0)[0], "").map(({ message }) => message));
  return faults.slice(0, 1).map((fault) => `${location}: ${fault}`);
}

test.for(LESSONS.filter(({ data }) => !data.optional))(
  "$course/$slug has questions, and every variant of each is fair",
  async ({ questions }) => {
    expect(questions.length).toBeGreaterThanOrEqual(2);
    const faults = [];
    for (const written of questions) faults.push(...(await faultsOf(written)));
    expect(faults).toEqual([]);
  },
);

test.for(UNITS)("the unit $name has enough questions for a quiz, of every kind", ({ lessons }) => {
  const kinds = lessons.flatMap(({ questions }) => questions.map(({ question }) => question.kind));
  expect(kinds.length).toBeGreaterThanOrEqual(6);
  expect(new Set(kinds)).toEqual(new Set(QUESTION_KINDS));
});

test("every file of questions belongs to a lesson, and no two questions share an id", () => {
  const files = globSync("content/courses/*/questions/*", { cwd: ROOT });
  expect(LESSONS.filter(({ questions }) => questions.length > 0)).toHaveLength(files.length);
  const ids = LESSONS.flatMap(({ questions }) => questions.map(({ question }) => question.id));
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
});
