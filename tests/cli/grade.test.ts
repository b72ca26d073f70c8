import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { type OutputFile, writeOutFolder } from "../../src/cli/grade/outFolder.ts";
import { brightspaceZip, canvasZip } from "../support/classes.ts";
import { scratch } from "../support/command.ts";
import { BACKWARDS, LAB, RIGHT } from "../support/vowelLab.ts";

const pupils = (bosWork: string) => [
  { name: "Ada Okafor", id: 11, files: { "is-vowel.ts": RIGHT } },
  { name: "Bo Lind", id: 12, files: { "is-vowel.ts": bosWork } },
];
const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

test("grades a class, fills the gradebook, regrades, and refuses another lab", () => {
  const { folder, stepwise } = scratch({
    "lab.yaml": LAB,
    "other.yaml": LAB.replace("Lab 6", "Lab 7"),
    "first.zip": canvasZip(pupils(BACKWARDS)),
    "second.zip": canvasZip(pupils(RIGHT)),
    "book.csv":
      'Student,ID,Section,Lab 6 (77)\nPoints Possible,,,10\n"Okafor, Ada",11,A,\n"Lind, Bo",12,A,\n"Moss, Cy",13,A,\n',
  });
  const first = stepwise(["grade", "lab.yaml", "first.zip", "--out", "out", "--gradebook", "book.csv"]);
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(read(folder, "out/gradebook.csv")).toContain('"Lind, Bo",12,A,1.00');
  expect(read(folder, "out/gradebook-notes.txt")).toMatch(/^Missing.*\n {2}Moss, Cy/);

  const marked = read(folder, "out/results.json").replace('"comment":""', '"total":9,"comment":""');
  writeFileSync(join(folder, "saved.json"), marked);
  expect(stepwise(["grade", "lab.yaml", "saved.json", "--out", "out"]).status).toBe(0);
  const { stdout } = stepwise(["grade", "lab.yaml", "second.zip", "--out", "out", "--gradebook", "book.csv"]);
  expect(stdout).toMatch(/1 → 4.*Total: 9 → to confirm.*other work counts now.*--keep-marks/s);
  expect(read(folder, "out/gradebook.csv")).not.toContain("Lind");
  expect(stepwise(["grade", "lab.yaml", "out/results.json", "--out", "out", "--keep-marks"]).status).toBe(0);
  const grades = read(folder, "out/grades.csv");
  expect(grades).toMatch(/"Lind, Bo",12,4,0,On time,0,9,10,.*Manual mark: total/);

  const refused = stepwise(["grade", "other.yaml", "first.zip", "--out", "out"]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("another lab") });
  expect(read(folder, "out/grades.csv")).toBe(grades);
}, 120_000);

test("a name is matched by --confirm, and an extension lifts the penalty", () => {
  const { folder, stepwise } = scratch({
    "lab.yaml": LAB,
    "class.zip": brightspaceZip(pupils(RIGHT).map((pupil) => ({ ...pupil, at: "2026-11-04T09:00:00" }))),
    "later.csv": "student,due\nAda Okafor,2026-11-05 23:59\nNobody Here,2026-11-05 23:59\n",
    "book.csv":
      "OrgDefinedId,Last Name,First Name,Lab 6 Points Grade,End-of-Line Indicator\n#1,Okafor,Ada,,#\n#2,Lind,Bosse,,#\n",
  });
  const flags = ["--gradebook", "book.csv", "--extensions", "later.csv", "--confirm", "Bo Lind=2"];
  const { stdout } = stepwise(["grade", "lab.yaml", "class.zip", "--out", "out", ...flags]);
  expect(read(folder, "out/gradebook.csv")).toContain("#1,Okafor,Ada,4.00,#\n#2,Lind,Bosse,3.60,#");
  expect(stdout).toMatch(/Extensions \(\d+\)\n {2}Ada Okafor: 2026-11-05 23:59/);
  expect(stdout).toMatch(/match no student.*\n {2}Nobody Here/);
});

test("--confirm twice fills both rows, in the next run too, and a file with no marks is not called ready", () => {
  const { folder, stepwise } = scratch({
    "lab.yaml": LAB,
    "class/anon_aB3xZ_90210_is-vowel.ts": RIGHT,
    "book.csv": 'Student,ID,Lab 6 (77)\n"Okafor, Ada",11,\n"Lind, Bo",12,\n',
  });
  const command = ["grade", "lab.yaml", "class", "--out", "out", "--gradebook", "book.csv"];
  const { stdout } = stepwise(command);
  expect(stdout).toContain("nothing to import");
  expect(stdout).not.toContain("ready to import");
  stepwise([...command, "--confirm", "Anonymous aB3xZ=11", "--confirm", "canvas:aB3xZ=12"]);
  expect(read(folder, "out/gradebook.csv")).toContain('11,4.00\n"Lind, Bo",12,4.00');
  stepwise(command);
  expect(read(folder, "out/gradebook.csv")).toContain('11,4.00\n"Lind, Bo",12,4.00');
});

test("an older results file names the comments that it lacks", () => {
  const { folder, stepwise } = scratch({ "lab.yaml": LAB, "class.zip": canvasZip(pupils(RIGHT)) });
  stepwise(["grade", "lab.yaml", "class.zip", "--out", "out"]);
  const older = read(folder, "out/results.json");
  writeFileSync(join(folder, "older.json"), older);
  writeFileSync(join(folder, "out/results.json"), older.replace('"comment":""', '"comment":"Neat."'));
  const { stdout } = stepwise(["grade", "lab.yaml", "older.json", "--out", "out"]);
  expect(stdout).toMatch(/lack your comments.*\(1\)\n/);
  expect(read(folder, "out/results-before.json")).toContain("Neat.");
});

test("a check that breaks is a fault for everyone, and the command exits 2", () => {
  const { folder, stepwise } = scratch({
    "lab.yaml": "title: Own\nexercises:\n  - { id: own/vowel, points: 4 }\n",
    "mine/own/vowel/task.md": read(".", "exercises/wheel/is-vowel/task.md"),
    "mine/own/vowel/starter.ts": read(".", "exercises/wheel/is-vowel/starter.ts"),
    "mine/own/vowel/solution.ts": RIGHT,
    "mine/own/vowel/checks.ts": `import { defineChecks } from "stepwise/checks";
export default defineChecks([{ name: "Breaks", run() { throw new Error("Broken"); } }]);`,
    "class/Ada/vowel.ts": RIGHT,
    "class/Bo/vowel.ts": "function isAVowel( {",
  });
  const { status, stdout } = stepwise(["grade", "lab.yaml", "class", "--out", "out", "--exercises", "mine"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: expect.stringMatching(/Faults.*\(2\)\n {2}Ada/) });
  expect(read(folder, "out/grades.csv")).toMatch(/Ada,,fault,,0,,4,.*\r\nBo,,fault,,0,,4/);
});

test("only files that are as Stepwise left them are replaced or removed", async () => {
  const { folder } = scratch({
    ".stepwise-files.json": read(".", "tests/samples/output-files-v1.json"),
    "index.html": "old",
    "grades.csv": "edited",
    "notes.txt": "mine",
    "feedback/ada.html": "old",
    "feedback/bo.html": "edited",
  });
  const setAside = await writeOutFolder(folder, [
    ["index.html", "new"],
    ["grades.csv", "new"],
  ]);
  expect(setAside.map((file) => readFileSync(file, "utf8"))).toEqual(["edited"]);
  expect(readdirSync(folder).sort()).toEqual([
    ".stepwise-files.json",
    "feedback",
    "grades-yours-1.csv",
    "grades.csv",
    "index.html",
    "notes.txt",
  ]);
  expect(readdirSync(join(folder, "feedback"))).toEqual(["bo.html"]);
});

test("a run that is stopped while it writes changes nothing", async () => {
  const { folder } = scratch({ "results.json": "old" });
  const stopper = new AbortController();
  function* files(): Iterable<OutputFile> {
    yield ["results.json", "new"];
    stopper.abort(new Error("Stop"));
    yield ["grades.csv", "new"];
  }
  await expect(writeOutFolder(folder, files(), stopper.signal)).rejects.toThrow("Stop");
  expect(readdirSync(folder)).toEqual(["results.json"]);
  expect(read(folder, "results.json")).toBe("old");
});

test("nothing is written through a link", async () => {
  const { folder } = scratch({ "elsewhere/mine.csv": "mine" });
  const [out, elsewhere] = [join(folder, "out"), join(folder, "elsewhere")];
  mkdirSync(out);
  symlinkSync(elsewhere, join(out, "feedback"));
  await expect(writeOutFolder(out, [["feedback/ada.html", "new"]])).rejects.toThrow("a link");
  symlinkSync(join(elsewhere, "mine.csv"), join(folder, "grades.csv"));
  await writeOutFolder(folder, [["grades.csv", "new"]]);
  expect(readdirSync(elsewhere).map((name) => read(elsewhere, name))).toEqual(["mine"]);
});

test("rows, attempts, extensions and marks are changed by flags, and a run can be undone", () => {
  const late = "2026-11-04T09:00:00";
  const [ada, bo] = pupils(BACKWARDS);
  const { folder, stepwise } = scratch({
    "lab.yaml": LAB,
    "double.yaml": LAB.replace("points: 4", "points: 14"),
    "class.zip": brightspaceZip([{ ...ada, at: late }, bo, { ...bo, at: late, files: ada.files }]),
    "mail/Bosse/is-vowel.ts": `// By e-mail\n${RIGHT}`,
  });
  const run = (input: string, ...flags: string[]) =>
    stepwise(["grade", "lab.yaml", input, "--out", "out", ...flags]);
  const totals = () =>
    Papa.parse(read(folder, "out/grades.csv"), { header: true, skipEmptyLines: true }).data.map(
      ({ name, total }) => `${name} ${total}`,
    );

  expect(run("class.zip", "--count", "Bo Lind=3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--count Bo Lind=3: Bo Lind has 2 attempts"),
  });
  const { stdout } = run("class.zip", "--count", "Bo Lind=1", "--extend", "11=2026-11-05");
  expect(stdout).toMatch(/Bo Lind=1 \(counts\): .*earns 1 out of 10\n {2}Bo Lind=2: .*late; earns 3.6/);
  expect(totals()).toEqual(["Ada Okafor 4", "Bo Lind 1"]);

  expect(run("mail", "--merge", "Bosse=Bo Lind").stdout).toMatch(/Not among these files.*\n {2}Ada Okafor/);
  expect(totals()).toEqual(["Ada Okafor 4", "Bo Lind 4"]);
  run("out/results.json", "--split", "Bo Lind=3", "--remove", "Bo Lind", "--remove-extension", "okafor, ada");
  expect(totals()).toEqual(["Ada Okafor 3.6", "Bosse 4"]);
  const undone = run("out/results-before.json").stdout;
  expect(undone).toMatch(/Changed by the results that you gave.*Ada Okafor, Total: 3.6 → 4/s);
  expect(undone).not.toContain("No mark changed");
  expect(totals()).toEqual(["Ada Okafor 4", "Bo Lind 4"]);

  writeFileSync(
    join(folder, "saved.json"),
    read(folder, "out/results-before.json").replace(/(\n.*?)"comment":""/, '$1"total":9,"comment":""'),
  );
  stepwise(["grade", "double.yaml", "saved.json", "--out", "out", "--scale-marks", "--restore", "Bo Lind"]);
  expect(totals()).toEqual(["Ada Okafor 18", "Bo Lind 12.6", "Bosse 14"]);
}, 240_000);
