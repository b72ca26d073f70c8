import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { safeHtml } from "../../../src/core/base/markdown.ts";
import { loadLabs } from "../../../src/node/labs.ts";
import { draftOf, studentName } from "../../../src/web/lab/labWork.ts";
import { standingOf } from "../../../src/web/lab/standing.ts";
import { replaceAll } from "../../../src/web/storage/store.ts";
import { currentLab, savedForm } from "../../../src/web/teach/labForm/currentLab.ts";
import { checkForm, formOf } from "../../../src/web/teach/labForm/form.ts";

beforeEach(() => replaceAll(JSON.parse(readFileSync("tests/samples/lab-work-v1.json", "utf8"))));

describe("a lab's instructions", () => {
  test.each([
    "<script>alert(1)</script>",
    "a <pre> b <img src=x onerror=alert(1)",
    "<code><svg/onload=alert(1)></code>",
    "[a](javascript:alert(1)) [b](JaVa&#115;cript:x) <javascript:alert(1)> [c](data:text/html,x) [d](/work/)",
    "[a][b]\n\n[b]: javascript:alert(1)",
    "![<img src=x>](javascript:x) ![<b onclick=x>](https://example.com/a.png)",
    '[a](https://example.com/"onclick="x)',
    '```"><img src=x>\n<style>\n```',
    "- [x] <input autofocus>",
  ])("%j makes only harmless tags", (text) => {
    const tags = safeHtml(text).match(/<[^/][^>]*>?/g);
    const harmless = /^<(p|br|ul|li|pre|code( class="[^"]*")?|a href="https:[^"]*")>$/;
    expect(tags.filter((tag) => !harmless.test(tag))).toEqual([]);
  });

  test("keep their links and emphasis, and their headings stay under the page's", () => {
    expect(safeHtml("# Go\n**Up** [here](https://example.com/)")).toBe(
      '<h3>Go</h3><p><strong>Up</strong> <a href="https://example.com/">here</a></p>\n',
    );
  });
});

describe("the builder", () => {
  test("opens as it was first stored", () => {
    expect(currentLab.value).toMatchObject({
      id: "lab-6",
      exercises: [{ id: "wheel/is-vowel", points: 4 }],
      due: { at: "2026-11-03T23:59", zone: "America/New_York" },
      late: { percentPerDay: 10, graceMinutes: 0 },
      hints: false,
    });
  });

  test("gives back any lab that it is given", async () => {
    for (const lab of [...(await loadLabs()), currentLab.value])
      expect(checkForm(formOf(lab)).lab).toEqual(lab);
  });

  test("reads a decimal comma in every number box", () => {
    const exercises = [{ id: "wheel/is-vowel", points: " 2,5 " }];
    const typed = { exercises, style: "12,5%", types: ",5", percentPerDay: "7,25", mostDays: "3,0" };
    expect(checkForm({ ...savedForm.get(), ...typed }).lab).toMatchObject({
      exercises: [{ points: 2.5 }],
      style: 12.5,
      types: 0.5,
      late: { percentPerDay: 7.25, mostDays: 3 },
    });
  });

  test.each([
    [{ title: "" }, "Title: It is missing."],
    [{ exercises: [] }, "Exercises: A lab needs"],
    [{ exercises: [{ id: "wheel/is-vowel", points: "ten" }] }, "Points for task 1: It must be a number"],
    [{ exercises: [{ id: "wheel/is-vowel", points: "1,000" }] }, "Points for task 1: It must be a number"],
    [{ graceMinutes: "2,5" }, "Minutes of grace: It must be a whole number"],
    [{ zone: "New York" }, "Time zone: "],
    [{ dueAt: "2026-03-08T02:30" }, "Due: 2026-03-08 02:30 does not exist"],
    [{ mostDays: "-1" }, "Most days late: It must be"],
  ])("names the box that is wrong in %j, and offers no lab", (changes, problem) => {
    savedForm.set({ ...savedForm.get(), ...changes });
    expect(checkForm(savedForm.get()).problems).toEqual([expect.stringContaining(problem)]);
    expect(currentLab.value).toBeUndefined();
  });
});

describe("a stored check", () => {
  const task = {
    id: "wheel/is-vowel",
    draftId: "wheel/is-vowel",
    points: 4,
    starter: "// Start\n",
    packHash: "frozen",
  };

  test("counts, less the share for types", () => {
    expect(standingOf(currentLab.value, task)).toMatchObject({ state: "failing", earned: 1.5 });
    expect(studentName(currentLab.value).get()).toBe("Ada Lovelace");
  });

  test("earns nothing once the exercise or the code has changed", () => {
    const mended = { ...task, packHash: "mended" };
    expect(standingOf(currentLab.value, mended)).toEqual({ task: mended, state: "unchecked" });
    draftOf(currentLab.value, task).edit("// Ada's vowels, again\n");
    expect(standingOf(currentLab.value, task)).toEqual({ task, state: "changed" });
  });
});
