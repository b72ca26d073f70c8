import { expect, test, vi } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { openPool } from "../../src/node/pool/pool.ts";
import { RIGHT, VOWEL } from "../support/vowelLab.ts";

/** No known file gets past the counted limits, so the threads are told when to die. */
const trouble = vi.hoisted(() => ({ onReview: (_source: string): unknown => undefined }));
vi.mock("piscina", async (original) => {
  const { Piscina } = await original();
  class Mortal extends Piscina {
    run(task, options) {
      const life = new AbortController();
      const result = super.run(task, {
        signal: AbortSignal.any([life.signal, options?.signal ?? life.signal]),
      });
      if (task.report && trouble.onReview(task.source)) life.abort();
      return result;
    }
  }
  return { Piscina: Mortal };
});

const pack = (await loadPacks()).get(VOWEL);

test("workers that die in reviews cost those files no test, and other files nothing", async () => {
  trouble.onReview = (source) => source.includes("dies");
  const pool = openPool(1, "one run");
  const all = await Promise.all(
    ["dies", "dies too", "lives"].map((word) =>
      pool.submit({ pack, source: `// It ${word}.\n${RIGHT}`, review: true }),
    ),
  ).finally(pool.close);
  expect(all.map(({ report, skipped }) => [report.verdict, skipped])).toEqual([
    ["pass", "types and style"],
    ["pass", "types and style"],
    ["pass", undefined],
  ]);
});

test("a review that is cut off by the pool's closing is a fault, and so costs no marks", async () => {
  const pool = openPool(1, "server");
  trouble.onReview = () => void pool.close();
  expect((await pool.submit({ pack, source: RIGHT, review: true })).report.verdict).toBe("fault");
});
