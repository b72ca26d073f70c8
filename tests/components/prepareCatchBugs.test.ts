import { expect, test } from "vitest";
import { prepareCatchBugs } from "../../src/components/activities/prepareCatchBugs.ts";

test("a bug's name, under which progress is saved, is the same for an edit and for a whole program", async () => {
  const bugs = ["forgets-the-win.ts", "unsorted.diff", "unsorted", "three-fermis-win"];
  const { hunt } = await prepareCatchBugs({ location: "a.mdx:1", exercise: "bagels/clues", bugs });
  expect(hunt.bugs.map(({ name }) => name)).toEqual(["forgets-the-win", "unsorted", "three-fermis-win"]);
});
