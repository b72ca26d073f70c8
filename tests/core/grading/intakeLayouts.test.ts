import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placeWork } from "../../../src/core/grading/grade.ts";
import { readLmsName } from "../../../src/core/grading/intake/lmsNames.ts";
import { cleanPath } from "../../../src/core/grading/intake/paths.ts";
import { settled } from "../../../src/core/grading/settle.ts";
import {
  blackboardFiles,
  brightspaceFiles,
  canvasFiles,
  folderFiles,
  moodleFiles,
  zipOf,
} from "../../support/classes.ts";
import { answer, CONSONANT, handIn, lab, readLoose, rowsIn, VOWEL } from "../../support/intake.ts";

fc.configureGlobal({ seed: 1 });

const work = (mark: string) => ({ "is-vowel.ts": answer(VOWEL, mark) });
const pupils = [
  { name: "Nia Okafor", id: 5512, late: true, files: work("Nia") },
  { name: "Zoë Ångström", id: 5513, files: { "x.json": handIn("Zoe Angstrom", answer(VOWEL, "Zoë")) } },
  { name: "李 明", id: 5514, files: { "lab.zip": zipOf(work("李")) } },
];
const marksOf = (rows) => rows.map(({ sources }) => sources[VOWEL]?.source.split("\n")[0].slice(3));
const namesOf = (rows) => rows.map(({ student }) => student.name);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));

describe.each([
  ["Canvas", canvasFiles(pupils), "canvas:5512"],
  ["Moodle", moodleFiles(pupils, "/"), "moodle:5512"],
  ["Moodle with _/", moodleFiles(pupils), "moodle:5512"],
  ["flat Moodle", moodleFiles(pupils, "_"), "moodle:5512"],
  ["Blackboard", blackboardFiles(pupils), "blackboard:s5512"],
  ["Brightspace", brightspaceFiles(pupils), "brightspace:5512"],
  ["folders", folderFiles(pupils), "folder:Nia Okafor"],
])("%s", (_, files, key) => {
  test.each([
    ["zipped", { "all.zip": zipOf(files) }],
    ["unzipped", files],
    ["wrapped", under("cs_101_2026_autumn/lab 6/", files)],
    ["zipped twice", { "a.zip": zipOf({ "b/c.zip": zipOf(files) }) }],
    [
      "zipped on a Mac",
      { "a.zip": zipOf({ ...under("a/", files), "__MACOSX/a/._x": "x", ".DS_Store": "x" }) },
    ],
    ["beside the gradebook", { "a/all.zip": zipOf(files), "a/grades.csv": "Student,ID" }],
  ])("%s", async (_, input) => {
    const { submissions, unassigned } = await readLoose(input);
    expect(marksOf(submissions).sort()).toEqual(["Nia", "Zoë", "李"]);
    expect(submissions[marksOf(submissions).indexOf("Nia")].student.key).toBe(key);
    expect([...unassigned, ...submissions.flatMap(({ remarks }) => remarks)]).toEqual([]);
  });
});

test("Canvas: the late flag, anonymous names, text entries, and numbers beside the ids", async () => {
  const rows = await rowsIn({
    "okafornia_LATE_5512_90210_is-vowel-1.ts": answer(VOWEL),
    "old_late_5513_90211_is-vowel.ts": answer(VOWEL),
    "de_la_cruz_2_5514_90212_is-vowel.ts": answer(VOWEL),
    "user_2026_5515_90213_20261103_1_work.ts": answer(VOWEL),
    "LATE_anon_aB3xZ_90214_mine.json": handIn("Ada Lovelace"),
    "typist_5516_text.html": "<p>function isAVowel</p>",
  });
  expect(rows.map(({ student, arrival }) => [student.name, student.lmsId, arrival.late])).toEqual([
    ["Anonymous aB3xZ", "aB3xZ", true],
    ["de_la_cruz_2", "5514", false],
    ["okafornia", "5512", true],
    ["old", "5513", true],
    ["typist", "5516", false],
    ["user_2026", "5515", false],
  ]);
  expect(JSON.stringify(rows)).not.toContain("Lovelace");
  expect(rows[4].remarks[0]).toContain("typed into the LMS");
});

test.each([blackboardFiles, brightspaceFiles])(
  "the latest attempt wins, and sets the time (%#)",
  async (layout) => {
    const nia = { name: "Nia Okafor", id: 1 };
    const [row, ...others] = await rowsIn(
      layout([
        { ...nia, at: "2026-11-10T00:05:00", files: work("second") },
        {
          ...nia,
          at: "2026-11-09T12:30:00",
          files: { "a.json": handIn("Nia"), "get-consonant.ts": answer(CONSONANT) },
        },
      ]),
    );
    expect([marksOf([row]), others]).toEqual([["second"], []]);
    expect(row.arrival).toEqual({ kind: "time", at: "2026-11-10T00:05:00" });
    expect(row.earlier?.map(({ arrival }) => arrival)).toEqual([{ kind: "time", at: "2026-11-09T12:30:00" }]);
    expect(row.remarks.join("\n")).toMatch(
      /get-consonant, so that of 2026-11-09 at 12:30.*a.json .* was not used/s,
    );
  },
);

test("Blackboard: a username with _ is found by receipt, roster, title or the other names", async () => {
  const file = (stem) => ({ [`${stem}_attempt_2026-11-03-21-15-00_is-vowel.ts`]: answer(VOWEL) });
  const idsOf = async (...input) => (await rowsIn(...input)).map(({ student }) => student.lmsId);
  expect(await idsOf(blackboardFiles([{ ...pupils[0], username: "n_o" }], "A_1"))).toEqual(["n_o"]);
  expect(await idsOf(file("A_1_n_o"), { usernames: ["o", "N_O"] })).toEqual(["n_o"]);
  expect(await idsOf(file("Lab_6_n_o"))).toEqual(["n_o"]);
  expect(await idsOf({ ...file("A_1_n_o"), ...file("A_1_z_a") })).toEqual(["n_o", "z_a"]);
});

test("a Brightspace date in another language gives no time", async () => {
  const [row] = await rowsIn({ "1-2 - Anne-Marie Roy - 3 déc. 2026 2115/is-vowel.ts": answer(VOWEL) });
  expect([row.student.name, row.arrival]).toEqual(["Anne-Marie Roy", { kind: "unknown" }]);
});

test("Google Classroom: hand-ins by their typed names, over several zips, and a row for each bad file", async () => {
  const { submissions, unassigned } = await readLoose({
    "Lab 6-20261103T211500Z-001.zip": zipOf(
      under("Lab 6/", {
        "h.json": handIn("Ada"),
        "h(1).json": handIn("Bo"),
        "cy.json": handIn("Cy").slice(0, 90),
      }),
    ),
    "Lab 6-20261103T211500Z-002.zip": zipOf(
      under("Lab 6/", { "Di Wu - is-vowel.ts": answer(VOWEL), "Ed.pdf": "%PDF-1.7", ...work("whose?") }),
    ),
  });
  expect(namesOf(submissions)).toEqual(["Ada", "Bo", "cy", "Di Wu", "Ed"]);
  expect(marksOf(submissions)).toEqual(["mine", "mine", undefined, "mine", undefined]);
  expect(submissions[2].remarks[0]).toContain("damaged");
  expect(unassigned).toEqual([expect.stringContaining("is-vowel.ts: nothing says whose")]);
});

test("namesakes keep their own rows, and are flagged", async () => {
  const twins = ["a", "b"].map((mark, id) => ({ name: "Sam Lee", id, files: work(mark) }));
  const loose = {
    "a.json": handIn("Sam Lee", answer(VOWEL, "a")),
    "b.json": handIn("sam lee", answer(VOWEL, "b")),
  };
  for (const files of [moodleFiles(twins), brightspaceFiles(twins), loose]) {
    const submissions = await rowsIn(files);
    const rows = settled(placeWork({ lab, submissions })).students;
    expect(marksOf(submissions)).toEqual(["a", "b"]);
    expect(rows[0].student.key).not.toBe(rows[1].student.key);
    for (const { remarks } of rows) expect(remarks[0]).toContain("2 submissions have the name");
  }
});

test.each([
  ["one student's files", { ...work("a"), "get-consonant.ts": answer(CONSONANT) }, ["Unnamed student"]],
  ["one student's project", under("Ada/", { ...under("src/", work("a")), "tasks/a.md": "#" }), ["Ada"]],
  ["a file each", { "ada.l.ts": answer(VOWEL), "bo.ts": answer(VOWEL) }, ["ada.l", "bo"]],
  [
    "a zip each",
    { "Ada.zip": zipOf(work("a")), "Bo.zip": zipOf(work("b")), "Cy.zip": "PK" },
    ["Ada", "Bo", "Cy"],
  ],
  ["a student called Test", { ...under("Ada/", work("a")), ...under("Test/", work("b")) }, ["Ada", "Test"]],
  ["an empty folder", { "a.zip": zipOf({ ...under("Ada/", work("a")), "Bo/": "" }) }, ["Ada", "Bo"]],
  [
    "sections",
    {
      "p1/a.json": handIn("Ada"),
      "p1/b.json": handIn("Bo"),
      ...under("p2/", folderFiles(["C", "D", "E"].map((name) => ({ name, files: work(name) })))),
    },
    ["Ada", "Bo", "C", "D", "E"],
  ],
  [
    "late work added to a download",
    under("all/", { ...canvasFiles([pupils[0]]), "mailed.json": handIn("Ada"), "notes.txt": "hi" }),
    ["Ada", "okafornia"],
  ],
  [
    "a folder added to a download",
    under("all/", { ...canvasFiles([pupils[0]]), ...under("Ada/", work("a")) }),
    ["Ada", "okafornia"],
  ],
  ["nothing", { "a.zip": zipOf({}) }, []],
])("%s", async (_, files, names) => {
  expect(namesOf((await readLoose(files)).submissions)).toEqual(names);
});

describe("the name parser", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abzéß李مر'"), minLength: 1 });
  const id = fc.integer({ min: 1, max: 1e9 }).map(String);
  const joined = (gap, ...parts) =>
    fc.tuple(word, fc.array(fc.oneof(word, ...parts))).map((all) => all.flat().join(gap));
  const fileName = joined("_", id).map((stem) => `${stem}.ts`);

  test("offers the true reading of any Canvas name, and only that when it is late", () => {
    fc.assert(
      fc.property(joined("_", id), fc.boolean(), id, id, fileName, (name, late, id, upload, file) => {
        const readings = readLmsName(`${name}${late ? "_LATE" : ""}_${id}_${upload}_${file}`);
        expect(readings).toContainEqual({
          lms: "canvas",
          name,
          id,
          file,
          upload: Number(upload),
          arrival: { kind: "flag", late },
        });
        if (late) expect(readings).toHaveLength(1);
      }),
    );
  });

  test("reads back any Moodle, Blackboard or Brightspace name", () => {
    const time = fc.date({ min: new Date("2000"), max: new Date("2099"), noInvalidDate: true });
    fc.assert(
      fc.property(
        fc.oneof(joined(" "), joined("-"), joined("_", id)),
        id,
        fileName,
        time,
        (name, id, file, date) => {
          const at = `${date.toJSON().slice(0, 16)}:00`;
          const pupil = [{ name, id, at, username: name, files: { [file]: "" } }];
          const read = (files, index = 0) => readLmsName(Object.keys(files)[index].split("/")[0]);
          expect(read(moodleFiles(pupil, "_"))).toMatchObject([{ lms: "moodle", name, id, file }]);
          expect(read(blackboardFiles(pupil), 1)).toMatchObject([
            { id: `Lab 6_${name}`, file, arrival: { at } },
          ]);
          expect(read(brightspaceFiles(pupil))).toMatchObject([{ name, id, arrival: { at } }]);
        },
      ),
    );
  });

  test("any paths give rows with distinct keys, and no path climbs out of its folder", async () => {
    const piece = fc.constantFrom(
      "/",
      "\\",
      "..",
      "_",
      "12",
      "_LATE",
      "C:",
      ".zip",
      "is-vowel.ts",
      "__proto__",
      "_assignsubmission_file",
      " - ",
      "\0",
    );
    const path = fc
      .array(fc.oneof(piece, piece, fc.string({ unit: "binary" })))
      .map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(fc.array(path), async (paths) => {
        for (const path of paths) expect(cleanPath(path)).not.toMatch(/^\/|\\|(^|\/)\.\.(\/|$)/);
        const { submissions } = await readLoose(
          Object.fromEntries(paths.map((path) => [`all/${path}`, answer(VOWEL)])),
        );
        expect(new Set(submissions.map(({ student }) => student.key)).size).toBe(submissions.length);
        for (const { student } of submissions) expect(student.name).not.toBe("");
      }),
    );
  });
});

test("two Canvas downloads are read together, text entries and short ids included", async () => {
  const { submissions } = await readLoose({
    "a.zip": zipOf({ ...canvasFiles([pupils[0]]), "typist_5516_text.html": "<p>" }),
    "b.zip": zipOf({ "ada_1_7_is-vowel.ts": "a", "bo_2_8_is-vowel.ts": "b" }),
  });
  expect(submissions.map(({ student }) => student.lmsId)).toEqual(["1", "2", "5512", "5516"]);
});

test("numbers in a student's own file name do not make it Canvas's", async () => {
  const rows = await rowsIn({ "Ada/lab_6_2_final.ts": answer(VOWEL), "Bo/is-vowel.ts": answer(VOWEL) });
  expect(namesOf(rows)).toEqual(["Ada", "Bo"]);
});
