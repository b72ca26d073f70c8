import fc from "fast-check";
import { expect, test } from "vitest";
import { any } from "../../../src/core/checks/api.ts";
import { Failure } from "../../../src/core/checks/failure.ts";
import { forAll, sampleOf, shrunk } from "../../../src/core/checks/forAll.ts";
import { tally } from "../../../src/core/checks/score/tally.ts";

const lists = any.integer(1, 6).chain((length) => any.array(any.integer(0, 99), length, length));

function forAllSampled(values, tryValue, { count, shrinks }) {
  const found = tally(sampleOf(values, count), tryValue, true);
  if (found) throw shrinks ? shrunk(values, tryValue, found) : found.failure;
}

/** Every value that a search tries, and the failure that it ends in. */
function searched(search, most, shrinks) {
  const tried = [];
  try {
    const tryList = (list) => {
      tried.push(list);
      if (list.reduce((sum, item) => sum + item) > most) throw new Failure(`${list} is too much.`);
    };
    search(lists, tryList, { count: 100, shrinks });
    return { tried };
  } catch (error) {
    return { tried, failure: error.message };
  }
}

test("values that were generated once are tried and shrunk exactly as fresh ones are", () => {
  const agrees = (most, shrinks) => {
    expect(searched(forAllSampled, most, shrinks)).toEqual(searched(forAll, most, shrinks));
  };
  fc.assert(fc.property(fc.integer({ min: -1, max: 600 }), fc.boolean(), agrees), { seed: 1, numRuns: 60 });
  expect(searched(forAllSampled, 600, true)).not.toHaveProperty("failure");
  expect(searched(forAllSampled, 250, true)).toHaveProperty("failure");
});
