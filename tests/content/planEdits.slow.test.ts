// Every plan that is one move, deletion or indent from a right one.
import { expect, test } from "vitest";
import { firstFailure, type Report } from "../../src/core/checks/report.ts";
import { parsePlan } from "../../src/core/plans/cards/source.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { oracle } from "../support/guessPlanOracle.ts";
import { neighboursOf } from "../support/plans.ts";

const { check } = await loadTools();
const plans = [...(await loadPacks()).values()].filter((pack) => pack.kind === "plan");
/** Of the exercises that have no second judge, an even spread of this many edits is tried, unless EDITS asks for more. */
const EDITS = Number(process.env.EDITS ?? 40);
const CODE =
  /\b(?:loops?|functions?|variables?|program|prompt|arrays?|undefined|null|NaN)\b|[=<>{}[\]]|\b[a-z]+[A-Z]/;

function expectPlainWords({ verdict, tests }: Report, edit: string) {
  expect(verdict, `${edit}: ${tests[0]?.message}`).not.toBe("fault");
  expect(firstFailure({ tests }) === undefined, edit).toBe(verdict === "pass");
  for (const { message, name, line, byLuck } of tests.filter(({ passed }) => !passed)) {
    expect(`${name} ${message}`, edit).not.toMatch(CODE);
    // A test that waits for another has no step to blame.
    if (byLuck) continue;
    expect(message, edit).toMatch(/\b[Ss]tep \d/);
    expect(line, edit).toBeGreaterThan(0);
  }
}

test.for(plans)("$id tells of each failure in terms of steps", { timeout: 1_800_000 }, async (pack) => {
  const all = [...neighboursOf(parsePlan(pack.solution.source, pack.deck.sentence))];
  const hasOracle = pack.id === "guess/plan";
  const stride = hasOracle ? 1 : Math.ceil(all.length / EDITS);
  const verdicts = new Set<string>();
  for (const [source, edit] of all.filter((_, index) => index % stride === 0)) {
    const report = await check(pack, source);
    verdicts.add(report.verdict);
    expectPlainWords(report, edit);
    const due = hasOracle ? oracle(source) : "open";
    if (due !== "open") expect(report.verdict, edit).toBe(due);
  }
  expect(verdicts).toContain("fail");
});
