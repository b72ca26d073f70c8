import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../../src/core/base/inputError.ts";
import { readSubmissions } from "../../../src/core/grading/intake/read.ts";
import { readDirectory } from "../../../src/core/grading/intake/zipDirectory.ts";
import { starterFiles } from "../../../src/core/labs/starter.ts";
import { inputFilesAt } from "../../../src/node/inputFiles.ts";
import { canvasZip, zipOf } from "../../support/classes.ts";
import {
  answer,
  CONSONANT,
  GAME,
  handIn,
  lab,
  labOf,
  packs,
  readLoose,
  rowFor,
  VOWEL,
} from "../../support/intake.ts";

const good = { "is-vowel.ts": answer(VOWEL) };
const FIELDS = { flags: 8, method: 10, checksum: 16, size: 24, offset: 42 };

/** Changes a field of the last entry in a zip's directory. */
function tampered(zip: Uint8Array, field: keyof typeof FIELDS, value: number) {
  const bytes = Buffer.from(zip);
  const at = bytes.lastIndexOf("PK\x01\x02") + FIELDS[field];
  bytes.writeUIntLE(value, at, field === "flags" || field === "method" ? 2 : 4);
  return bytes;
}

describe("which file serves", () => {
  test.each([
    "wheel-is-vowel.ts",
    "IS-VOWEL.TS",
    "is-vowel-1.ts",
    "is-vowel (1).ts",
    "is-vowel.ts.txt",
    "is-vowel.ts-1.txt",
    "is-vowel.js",
    "wheel_is_vowel.ts",
    "isVowel.ts",
    "isAVowel.ts",
    "is-vowel - Copy (2).ts",
    "src\\is-vowel.ts",
    "is-vowel/index.ts",
    "is-vowel",
  ])("%s, by its name alone", async (name) => {
    const { sources, remarks } = await rowFor({ [name]: "broken(" });
    expect([Object.keys(sources), remarks]).toEqual([[VOWEL], []]);
  });

  test("a short name that two exercises share serves for neither", async () => {
    const files = ["game.ts", "bagels-game.ts"].map((path) => ({
      path,
      size: 1,
      read: async () => Buffer.from("x"),
    }));
    const { submissions } = await readSubmissions(files, labOf(GAME, "bagels/game"), packs);
    expect(Object.keys(submissions[0].sources)).toEqual(["bagels/game"]);
  });

  test.each(["hand-in.json", "essay.docx", "is-vowel.ts", "notes.md", "x"])(
    "a hand-in called %s",
    async (name) => {
      const { sources, student } = await rowFor({ [name]: handIn("Nia Okafor") });
      expect(sources).toEqual({ [VOWEL]: { file: name, source: answer(VOWEL), packHash: "abc" } });
      expect(student.typedName).toBe("Nia Okafor");
    },
  );

  test("one file with everything in it, beside untouched starters", async () => {
    const all = [VOWEL, CONSONANT, GAME].map((id) => answer(id)).join("\n");
    const { sources } = await rowFor({ ...starterFiles(lab, packs), "lab6.ts": all });
    expect(Object.values(sources).map(({ file }) => file)).toEqual(["lab6.ts", "lab6.ts", "lab6.ts"]);
  });

  test("an arrow declares a function, and a comment or a call does not", async () => {
    const { sources } = await rowFor({
      "a.ts": "const isAVowel = (c) => getAConsonant();\n// function getAConsonant() {}",
    });
    expect(Object.keys(sources)).toEqual([VOWEL]);
  });

  test("a zipped starter folder makes no noise", async () => {
    const folder = {
      ...starterFiles(lab, packs),
      "wheel-is-vowel.ts": answer(VOWEL),
      "node_modules/a/index.js": "x",
      ".git/HEAD": "x",
    };
    const { sources, remarks } = await rowFor({ "lab.zip": zipOf(folder) });
    expect([Object.keys(sources), remarks]).toEqual([[VOWEL], []]);
    expect((await rowFor(starterFiles(lab, packs))).remarks).toEqual([
      expect.stringContaining("untouched starters"),
    ]);
  });

  test("the latest copy wins, and compiled output does not", async () => {
    const { sources, remarks } = await rowFor({
      ...good,
      "is-vowel (2).ts": "two",
      "is-vowel (10).ts": "ten",
      "is-vowel (11).js": "js",
    });
    expect(sources[VOWEL].source).toBe("ten");
    expect(remarks).toContain(
      "is-vowel (2).ts was not used for wheel/is-vowel: is-vowel (10).ts was graded instead.",
    );
  });

  test("another lab's hand-in, and another person's name, are remarked on", async () => {
    const { sources, remarks } = await rowFor({
      "a.json": handIn("Bo Chen", "x", { id: "lab-5", title: "Lab 5" }),
    });
    expect(sources[VOWEL].source).toBe("x");
    expect(remarks.join("\n")).toMatch(/"Bo Chen", not "Nia Okafor".*another lab, "Lab 5"/s);
  });

  test.each([
    Buffer.from(`\uFEFF${answer(VOWEL, "é").replaceAll("\n", "\r\n")}`, "utf16le"),
    Buffer.from(answer(VOWEL, "é"), "latin1"),
  ])("source as Windows saves it (%#)", async (bytes) => {
    expect((await rowFor({ "a.ts": bytes })).sources[VOWEL].source).toBe(answer(VOWEL, "é"));
  });
});

describe("a bad submission", () => {
  const nest = (depth) => (depth === 0 ? good : { "in.zip": zipOf(nest(depth - 1)) });
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, "x"]));
  test.each([
    ["is empty", "is-vowel.ts", " \n"],
    ["is not a text file", "is-vowel.ts", Uint8Array.of(127, 69, 76, 70, 0, 0, 1)],
    ["is too big: 1.1 MB, and the limit is 1 MB", "is-vowel.ts", "x".repeat(1_000_001)],
    ["is not named after an exercise", "homework.py", "print(1)"],
    ["is a PDF", "is-vowel.ts", "%PDF-1.7"],
    ["is a Word", "work.docx", zipOf({ "[Content_Types].xml": "<a/>" })],
    ["hand-in is damaged", "a.json", handIn("Bo").slice(0, -20)],
    ["is a damaged or incomplete zip", "a.zip", zipOf(good).slice(0, -30)],
    ["is an empty zip", "a.zip", zipOf({})],
    ["is locked with a password", "a.zip", tampered(zipOf(good), "flags", 1)],
    ["only Deflate", "a.zip", tampered(zipOf(good), "method", 14)],
    ["is damaged inside its zip", "a.zip", tampered(zipOf(good), "checksum", 1)],
    ["is damaged inside its zip", "a.zip", tampered(zipOf(good), "offset", 1e9)],
    ["is bigger than its zip says", "a.zip", tampered(zipOf({ "a.ts": new Uint8Array(2e6) }), "size", 5000)],
    ["is too big: 3000 MB", "a.zip", tampered(zipOf(good), "size", 3e9)],
    ["too deep", "a.zip", zipOf(nest(3))],
    ["the limit for one student is 200 files", "a.zip", zipOf(many(300), 0)],
    ["has 20001 entries, and the limit is 20000", "a.zip", zipOf(many(20_001), 0)],
  ])("that %s gets a row that says so, and costs the others nothing", async (reason, name, content) => {
    const zip = canvasZip(
      [good, { [name]: content }, good].map((files, index) => ({
        name: `s${index}`,
        id: 100 + index,
        files,
      })),
    );
    const { submissions } = await readLoose({ "all.zip": zip });
    expect(submissions.map(({ sources }) => Object.keys(sources))).toEqual([[VOWEL], [], [VOWEL]]);
    expect(submissions[1].remarks.join("\n")).toContain(reason);
    expect(submissions[1].remarks.length).toBeLessThanOrEqual(12);
  });

  test.each([
    ["checksum", 1, "damaged"],
    ["size", 4e9, "too big"],
  ])("whose %s is wrong in the class's own zip", async (field, value, reason) => {
    const zip = canvasZip(["a", "b"].map((name, id) => ({ name, id, files: good })));
    const [first, second] = (await readLoose({ "all.zip": tampered(zip, field, value) })).submissions;
    expect([Object.keys(first.sources), second.remarks]).toEqual([
      [VOWEL],
      [expect.stringContaining(reason)],
    ]);
  });
});

describe("the class's zip", () => {
  test("is refused by name when it is cut short", async () => {
    await expect(readLoose({ "all.zip": zipOf(good).slice(0, 99) })).rejects.toEqual(
      new InputError("all.zip is a damaged or incomplete zip."),
    );
  });

  test("is refused unread when it is too big", async () => {
    const read = vi.fn();
    await expect(readSubmissions([{ path: "all.zip", size: 6e8, read }], lab, packs)).rejects.toThrow(
      "600 MB, and the limit is 500 MB",
    );
    expect(read).not.toHaveBeenCalled();
  });

  test("is refused from its directory when it would unpack to too much", async () => {
    const zip = Buffer.from(
      zipOf(Object.fromEntries(Array.from({ length: 81 }, (_, index) => [`${index}.zip`, ""]))),
    );
    for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1))
      zip.writeUInt32LE(5e7, at + FIELDS.size);
    await expect(readLoose({ "all.zip": zip })).rejects.toThrow(
      "would unpack to 4050 MB, and the limit is 4000 MB",
    );
  });

  test("may name a student in decomposed UTF-8 without the flag", async () => {
    const zip = tampered(
      zipOf({ ["Zoë 李_7_assignsubmission_file\\is-vowel.ts".normalize("NFD")]: "x" }),
      "flags",
      0,
    );
    expect((await readLoose({ "all.zip": zip })).submissions[0].student.name).toBe("Zoë 李");
  });
});

test("a folder on disk: links out of it are not followed, and an empty folder gets a row", async () => {
  const root = await mkdtemp(join(tmpdir(), "stepwise-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const name of ["Ada", "Bo", "Cy", "Di"]) await mkdir(join(root, "class", name), { recursive: true });
  await writeFile(join(root, "outside.ts"), answer(VOWEL));
  await writeFile(join(root, "class/Ada/is-vowel.ts"), answer(VOWEL));
  await symlink(join(root, "outside.ts"), join(root, "class/Bo/is-vowel.ts"));
  await symlink(join(root, "class/Cy"), join(root, "class/Cy/loop"));
  const { submissions } = await readSubmissions(await inputFilesAt(join(root, "class")), lab, packs);
  expect(
    submissions.map(({ student, sources, remarks }) => [student.name, ...Object.keys(sources), ...remarks]),
  ).toEqual([
    ["Ada", VOWEL],
    ["Bo", "is-vowel.ts is a symbolic link out of the folder, which is not followed."],
    ["Cy", "loop is not an ordinary file."],
    ["Di", "No file was handed in."],
  ]);
  await expect(inputFilesAt(join(root, "absent"))).rejects.toThrow(/no file or folder at .*absent/);
});

test("a typed name is one line of plain text", async () => {
  const { student } = await rowFor({ "a.json": handIn(" Nia\n\u00a0Okafor\u001b\0") });
  expect(student.typedName).toBe("Nia Okafor");
});

test("a zip from Windows has its names in DOS's code page", async () => {
  const zip = Buffer.from(zipOf({ "Wei#, J#rgen #yvind/a.ts": "" })).toString("latin1");
  const dos = Buffer.from(zip.replaceAll("Wei#, J#rgen #", "Wei\xE1, J\x81rgen \x9D"), "latin1");
  expect(readDirectory(dos, 1).map(({ name }) => name)).toEqual(["Weiß, Jürgen Øyvind/a.ts"]);
});
