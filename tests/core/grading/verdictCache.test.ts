import { expect, test, vi } from "vitest";
import { reportAlone } from "../../../src/core/grading/evaluate.ts";
import { cacheVerdicts } from "../../../src/core/grading/verdictCache.ts";

function cached() {
  const check = vi.fn(async ({ source }) => {
    if (source === "breaks") throw new Error("The worker died.");
    return reportAlone({ exercise: "say", verdict: "pass", score: 1, tests: [], notes: ["x".repeat(9000)] });
  });
  const checkOnce = cacheVerdicts(check, { keyOf: ({ source }) => source });
  return {
    check,
    reportOn: async (source: string) => (await checkOnce({ pack: { id: "say" }, source })).report,
  };
}

test("a source is checked once, and only a trimmed verdict is held", async () => {
  const { check, reportOn } = cached();
  const [first, twin] = await Promise.all(["same", "same", "other"].map(reportOn));
  expect(twin).toBe(first);
  expect(await reportOn("same")).toBe(first);
  expect(check).toHaveBeenCalledTimes(2);
  expect(first.notes[0].length).toBeLessThan(2000);
});

test("a fault is shared by those who wait for it, and then tried again", async () => {
  const { check, reportOn } = cached();
  const reports = await Promise.all(["breaks", "breaks"].map(reportOn));
  expect(reports.map(({ verdict }) => verdict)).toEqual(["fault", "fault"]);
  expect(check).toHaveBeenCalledTimes(1);
  await reportOn("breaks");
  expect(check).toHaveBeenCalledTimes(2);
});
