import { expect, test } from "vitest";
import { rush } from "../../scripts/bench/classroom/rush.ts";
import { POSTGRES } from "../support/classroom.ts";

const trouble = POSTGRES ? "one of two killed" : "killed";

test(`a class hands in at once, some work never ends, and nothing is lost with a server ${trouble}`, async () => {
  const outcome = await rush({
    students: 12,
    seconds: 1,
    trouble,
    postgres: POSTGRES,
    args: ["--workers", "1"],
  });
  expect(outcome).toMatchObject({ lost: 0, duplicated: 0, misgraded: 0 });
  expect(outcome.receipts).toHaveLength(12);
  expect(outcome.busy.page.length).toBeGreaterThan(0);
});
