import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../src/core/labs/handIn.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { fileNameOf, starterFiles } from "../../src/core/labs/starter.ts";
import { loadLabs } from "../../src/node/labs.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { ROOT } from "../../src/node/paths.ts";
import { scratch } from "../support/command.ts";
import { INSTRUCTOR_FOLDER, RIGHT_FARE } from "../support/instructorFolder.ts";
import { filesUnder } from "../support/secrets.ts";

const packs = await loadPacks();
const LAB =
  "title: Lab 6\nexercises:\n  - { id: wheel/is-vowel, points: 4 }\n  - { id: wheel/get-consonant, points: 6 }\n";
const lab = readLab(LAB, "lab.yaml", packs);
const solution = packs.get("wheel/is-vowel")?.solution.source ?? "";
const halfDone = { ...starterFiles(lab, packs), "wheel-is-vowel.ts": solution };

test("tsc accepts a folder of every solution and every lab's starters, with the checker's globals alone", async () => {
  const all = [...packs.values()].filter(({ kind }) => kind !== "plan");
  const inLabs = (await loadLabs()).flatMap(({ exercises }) =>
    all.filter(({ id }) => exercises.some((one) => one.id === id)),
  );
  const files = starterFiles({ ...lab, exercises: all.map(({ id }) => ({ id, points: 1 })) }, packs);
  const { folder } = scratch({
    ...files,
    ...Object.fromEntries(all.map((pack) => [`${pack.id.replaceAll("/", "-")}.ts`, pack.solution.source])),
    // Some lessons' starters hold a mistake on purpose.
    ...Object.fromEntries(
      inLabs.map((pack) => [`starter-${fileNameOf(pack)}`, files[fileNameOf(pack)] ?? ""]),
    ),
    "name.ts": 'let name: string = prompt("Name?");\nconsole.log(name, isAVowel(name));',
    "page.ts": "document.title;",
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  const faulty = new Set(stdout.match(/^\S+\.ts(?=\()/gm));
  expect(faulty).toEqual(new Set(["page.ts"]));
});

test("start takes a file, a link or an id, and never overwrites work", () => {
  const { folder, stepwise } = scratch({
    "six.yaml": Buffer.from(`\uFEFF${LAB}`, "utf16le"),
    "mine/wheel-is-vowel.ts": "// Mine",
  });
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  expect(stepwise(["start", "six.yaml", "mine"]).stdout).toMatch(/left the 1 already there/);
  expect(read("mine/wheel-is-vowel.ts")).toBe("// Mine");
  expect(stepwise(["start", `https://example.org/labs/#${labToFragment(lab)}`]).status).toBe(0);
  for (const [path, text] of Object.entries(starterFiles(lab, packs)))
    expect(read(`lab-6/${path}`)).toBe(text);
  expect(stepwise(["start", "wheel", "mine"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another lab/),
  });
});

test("a bare check totals the lab", () => {
  const { status, stdout } = scratch(halfDone).stepwise(["check", "--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    lab: "lab-6",
    total: 4,
    outOf: 10,
    exercises: [
      { verdict: "pass", points: 4 },
      { verdict: "fail", points: 0, started: false },
    ],
  });
});

test("handin packs what is started, lists the rest, and keeps an earlier file with more in it", () => {
  const work = { "wheel/get-consonant": { source: "// From the page", packHash: "" } };
  const earlier = writeHandIn({ lab, name: "N. Okafor", engine: "", work });
  const { folder, stepwise } = scratch({ ...halfDone, [earlier.fileName]: earlier.text });
  const read = (path: string) => readHandIn(readFileSync(join(folder, path), "utf8"));
  const { status, stdout } = stepwise(["handin", "--name", "N. Okafor"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/missing.*wheel-get-consonant.ts: Not started.*still have to upload/s);
  expect(read("lab-6-n-okafor-hand-in.json")?.work).toEqual({
    "wheel/is-vowel": { source: solution, packHash: packs.get("wheel/is-vowel")?.hash },
  });
  expect(read("lab-6-n-okafor-hand-in-old-1.json")?.work).toEqual(work);
});

test("without the instructor's folder, check says where to go, and handin packs work that grades", () => {
  const teacher = scratch(INSTRUCTOR_FOLDER);
  const mine = ["--exercises", "mine"];
  teacher.stepwise(["start", "mine/labs/bus.yaml", "given", ...mine]);
  const { folder, stepwise } = scratch({
    ...filesUnder(join(teacher.folder, "given")),
    "bus-fare.ts": RIGHT_FARE,
    "wheel-is-vowel.ts": solution,
  });
  const where = /lab's page on your instructor's site/;
  const { status, stdout } = stepwise(["check"]);
  expect(status).toBe(2);
  expect(stdout).toMatch(/wheel-is-vowel\.ts .* 1 of 1.*bus-fare\.ts +Not checked/s);
  expect(stdout).toMatch(where);
  expect(JSON.parse(stepwise(["check", "--json"]).stdout)).toMatchObject({
    total: null,
    unchecked: ["bus/fare", "bus/gate", "twice"],
  });
  expect(stepwise(["check", "bus/fare", "bus-fare.ts"]).stderr).toMatch(where);
  const [, tryIt] = /^stepwise (run .*)/m.exec(readFileSync(join(folder, "tasks/bus-fare.md"), "utf8"));
  expect(stepwise(tryIt.split(" ")).status).toBe(0);

  expect(stepwise(["handin", "--name", "Nia"]).status).toBe(0);
  const handIn = join(folder, readdirSync(folder).find((name) => name.endsWith("hand-in.json")) ?? "");
  teacher.stepwise(["grade", "mine/labs/bus.yaml", handIn, "--out", "out", ...mine]);
  expect(readFileSync(join(teacher.folder, "out/grades.csv"), "utf8")).toContain("Nia,,4,0,0,1,0,");
}, 120_000);

test.each([
  [["check"], /no lab.yaml in this folder/],
  [["start", "whele"], /Did you mean wheel/],
  [["start", "bad.yaml"], /^bad.yaml:5: .*Did you mean hints/],
  [["start", "wheel", "bad.yaml"], /a file, not a folder/],
  [["handin", "six"], /--name/],
])("%j is a wrong call", (args, message) => {
  const { status, stderr } = scratch({ "bad.yaml": `${LAB}hint: no`, "six/lab.yaml": LAB }).stepwise(args);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});
