import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/core/base/inputError.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { labFromFragment, labToFragment } from "../../../src/core/labs/link.ts";
import { writeLab } from "../../../src/core/labs/writeLab.ts";
import { loadLabs } from "../../../src/node/labs.ts";

const known = new Map(["wheel/is-vowel", "wheel/get-consonant"].map((id) => [id, true]));
const read = (text: string) => readLab(text, "lab.yaml", known);
const SMALLEST = `title: Lab 6
exercises:
  - { id: wheel/is-vowel, points: 4 }
  - { id: wheel/get-consonant, points: 6 }
`;
const SAMPLE = readFileSync("tests/samples/lab-v1.yaml", "utf8");
const full = read(SAMPLE);

describe("a lab file", () => {
  test("needs only a title and exercises", () => {
    expect(read(SMALLEST)).toEqual({
      version: 1,
      id: "lab-6",
      title: "Lab 6",
      instructions: "",
      lessons: [],
      style: 0,
      types: 0,
      hints: true,
      exercises: [
        { id: "wheel/is-vowel", points: 4 },
        { id: "wheel/get-consonant", points: 6 },
      ],
    });
  });

  test("of version 1 reads, also as Windows saves it or pasted from a page", () => {
    expect(read(`\`\`\`yaml\n${SAMPLE.replaceAll(" ", "\u00A0")}\`\`\``)).toEqual(full);
    expect(full).toMatchObject({
      title: "Lab 6: Café letters",
      style: 20,
      types: 10,
      hints: false,
      due: { at: "2026-10-31T23:59", zone: "America/New_York" },
      late: { percentPerDay: 10, mostDays: 3, graceMinutes: 15 },
    });
    expect(read(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`)).toEqual(full);
  });

  test("may be written loosely", () => {
    const lab = read(
      `${SMALLEST}id: 007\nstyle: 20%\nhints: No\nlessons:\ndue: { at: 2026-11-03, zone: UTC }`,
    );
    expect(lab).toMatchObject({
      id: "007",
      style: 20,
      hints: false,
      lessons: [],
      due: { at: "2026-11-03T23:59" },
    });
  });

  test("gets its own id from a long title, or one in another script", () => {
    const idOf = (title: string) => read(SMALLEST.replace("Lab 6", title)).id;
    expect(idOf("実験 6")).toBe("実験-6");
    expect(idOf(`${"long ".repeat(20)}1`)).not.toBe(idOf(`${"long ".repeat(20)}2`));
  });

  const bomb = [
    "a: &a [x, x, x, x, x, x, x, x]",
    `b: &b [${"*a, ".repeat(9)}]`,
    `c: [${"*b, ".repeat(9)}]`,
  ].join("\n");
  test.each([
    ["stlye: 10", /^lab.yaml:5: stlye: .*Did you mean style\?/],
    ["deadline: soon", /:5: .*Did you mean due\?/],
    ["extensions: []", /:5: .*file of their own/],
    ["  - { id: wheel/is-vowl, points: 1 }", /:5: .*Did you mean wheel\/is-vowel\?/],
    ["  - { id: is-vowel, points: 1 }", /Did you mean wheel\/is-vowel\?/],
    ["  - { id: wheel/is-vowel, points: 1 }", /:5: .*listed twice/],
    ["  - id: a/b\n    pionts: 1", /:6: .*Did you mean points\?/],
    ["  - id: a/b", /:5: exercises.points: It is missing/],
    ["  - { id: a/b, points: -1 }", /:5: .*number from 0 to 10000, not "-1"/],
    ["  - wheel/spin", /:5: .*like \{ id/],
    ["title: Again", /:5: .*given twice/],
    ["due:\n\tat: 1", /:6: .*tab/],
    ["due:\n  at: 2026-11-03\n  zone: America/NewYork", /:7: .*Did you mean America\/New_York\?/],
    ["due: { at: 2026-11-03, zone: EST }", /not an IANA time zone/],
    ["due: { at: 2026-11-03 }", /:5: due.zone: It is missing/],
    ["due: { at: 2026-02-30, zone: UTC }", /does not exist/],
    ["due: { at: 2026-02-03 24:30, zone: UTC }", /does not exist/],
    ["due: { at: 2026-02-03T10:00Z, zone: UTC }", /no zone after it/],
    ["due:\n  zone: America/New_York\n  at: 2026-03-08 02:30", /:7: .*clocks go forward/],
    ["late: { percentPerDay: 10 }", /:5: .*needs a due time/],
    ["style: 60\ntypes: 50", /:6: .*110%/],
    ["hints: maybe", /:5: hints: It must be true or false/],
    ["hints: { toString: 1 }", /:5: hints: It must be true or false/],
    ["version: 2\nnew: key", /:5: .*newer Stepwise/],
    ["id: ../up", /:5: .*letters, digits/],
    ["instructions: *Hello*", /:5: .*quotes/],
    ["lessons: &a [*a]", /:5: lessons/],
  ])("is refused with %j", (more, message) => {
    expect(() => read(SMALLEST + more)).toThrow(message);
  });

  test("has limits", () => {
    expect(() => read("# nothing")).toThrow(/empty/);
    expect(() => read(SMALLEST + bomb)).toThrow(/:6: The aliases/);
    expect(() => read("#".repeat(100_001))).toThrow(/can have 100000/);
    expect(() => read("[".repeat(20_000))).toThrow(InputError);
  });

  test("comes back the same from its file and its link", () => {
    const text = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.string({ unit: fc.constantFrom(..." \n\t#:-a'\"") }),
      fc.constantFrom("null", "1.10", "~"),
    );
    fc.assert(
      fc.property(text, (instructions) => {
        const lab = { ...full, instructions };
        expect(read(writeLab(lab))).toEqual(lab);
        expect(labFromFragment(labToFragment(lab), known)).toEqual(lab);
      }),
      { seed: 1, examples: [["\u00A0"], ["a\u00A0b"]] },
    );
  });
});

describe("a link", () => {
  const open = (fragment: string) => labFromFragment(fragment, known);
  const linkTo = (data: unknown) =>
    `v1.${Buffer.from(zlibSync(strToU8(JSON.stringify(data)))).toString("base64url")}`;
  const frozen = readFileSync("tests/samples/lab-link-v1.txt", "utf8").trim();

  test("of version 1 opens, also from the end of a sentence", () => {
    expect(open(frozen)).toEqual(full);
    expect(open(`#${frozen}.`)).toEqual(full);
  });

  test("never carries extensions", () => {
    const withExtensions = { ...full, extensions: [{ student: "Nia", at: "2026-11-05T23:59" }] };
    expect(labToFragment(withExtensions)).toBe(labToFragment(full));
    expect(() => open(linkTo(withExtensions))).toThrow(/file of their own/);
  });

  test("is limited in size, before and after inflating", () => {
    expect(() => open(`v1.${"A".repeat(20_000)}`)).toThrow(/more than a lab can/);
    expect(() => open(linkTo({ ...full, instructions: "a".repeat(2_000_000) }))).toThrow(
      /more than a lab can/,
    );
    expect(() => labToFragment({ ...full, instructions: "a".repeat(200_000) })).toThrow(
      /too long for a link/,
    );
  });

  test("is refused when cut short or mistyped anywhere", () => {
    for (let index = 6; index < frozen.length - 1; index++) {
      const mistyped = frozen.slice(0, index) + (frozen[index] === "A" ? "_" : "A") + frozen.slice(index + 1);
      expect(() => open(frozen.slice(0, index))).toThrow(InputError);
      expect(() => open(mistyped)).toThrow(InputError);
    }
    expect(() => open("v2.abc")).toThrow(/newer/);
  });

  test("with anything but a lab in it is refused in words", () => {
    const key = fc.constantFrom(...Object.keys(full));
    fc.assert(
      fc.property(key, fc.jsonValue(), (name, value) => {
        expect(() => open(linkTo({ ...full, [name]: [[value]] }))).toThrow(InputError);
        expect(() => open(linkTo(value))).toThrow(InputError);
      }),
    );
  });
});

test("each game ships a lab whose lessons exist", async () => {
  const labs = await loadLabs();
  expect(labs.map(({ id }) => id).slice(0, 3)).toEqual(["guess", "bagels", "wheel"]);
  for (const [course, slug] of labs.flatMap(({ lessons }) => lessons.map((lesson) => lesson.split("/")))) {
    expect(readdirSync(`content/courses/${course}`).map((file) => file.slice(3))).toContain(`${slug}.mdx`);
  }
});
