// What a student and a teacher do, in Safari's engine. Its reports and limits are in browsers.test.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readHandIn } from "../../src/core/labs/handIn.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { serveSite } from "../../src/node/server.ts";
import { assigned, ENDLESS } from "../support/assignments.ts";
import { canvasZip } from "../support/classes.ts";
import { openClassroom, PASSWORD } from "../support/classroomPeople.ts";
import { scratch } from "../support/command.ts";
import { plainHost } from "../support/plainHost.ts";
import { BACKWARDS, LAB, RIGHT, VOWEL } from "../support/vowelLab.ts";
import { webKitVisitor } from "../support/webkit.ts";

const site = await serveSite(SITE_DIR, 0);
afterAll(site.close);

const BENCH = ".wb:has(.wb-check)";
const TEXTAREA = `${BENCH} .editor-text > textarea`;
// Each is one line, so that no editor indents it.
const READ_GUESS =
  'function readGuess(): number { while (true) { const guess = Number(prompt("Guess?")); if (Number.isInteger(guess) && guess >= 1 && guess <= 100) return guess; console.log("Please type a whole number from 1 to 100."); } }';
const IS_VOWEL = RIGHT.replaceAll(/\s+/g, " ").trim();

const textIn = async ({ find }) => (await find(TEXTAREA)).getProperty("value");
const pickerAfter = (label) => `//button[starts-with(., '${label}')]/following-sibling::input[@type='file']`;

async function usePlainEditor({ find, press }) {
  await find(`${BENCH} button`, "Check");
  await press("Use plain editor", BENCH);
}

async function write({ clickInto, selectAll, type }, source) {
  await clickInto(`${BENCH} .editor-text`);
  await selectAll();
  await type(source);
}

async function check({ press, find }, verdict) {
  await press("Check", BENCH);
  await find(`${BENCH} [role=status]`, verdict);
}

test("a lesson in Monaco: a dialogue, the stepper, a verdict with its types, and the work after a reload", async () => {
  const visitor = await webKitVisitor(`${site.url}guess/read-a-guess/`);
  const { driver, find, clickInto, press, type, selectAll } = visitor;
  await check(visitor, "Not yet");

  await clickInto(`${BENCH} .editor-text`);
  await find(`${BENCH} .monaco-editor.focused`);
  await selectAll();
  const source = `${READ_GUESS} const half: string = readGuess() / 2; console.log("Half is " + half);`;
  await type(source);
  expect(await textIn(visitor)).toBe(source);

  await press("Run", BENCH);
  for (const [answer, reply] of [
    ["lots", "Please type a whole number"],
    ["42", "Half is 21"],
  ]) {
    await clickInto(`${BENCH} .wb-ask input`);
    await type(answer, Key.ENTER);
    await find(`${BENCH} [role=log]`, reply);
  }

  await press("Step", BENCH);
  await find(`${BENCH} .stepper [aria-current]`);
  await press("Next", BENCH);
  await find(`${BENCH} .stepper`, "readGuess is called");
  await type(Key.ESCAPE);

  await check(visitor, "Passed");
  await find(`${BENCH} [aria-label="Type errors"]`, "half");

  await driver.navigate().refresh();
  await find(`${BENCH} [role=status]`, "You have solved this one before");
  expect(await textIn(visitor)).toBe(source);
});

test("the plain editor: esbuild explains a syntax error, an endless loop is stopped, and a right answer passes", async () => {
  const visitor = await webKitVisitor(`${site.url}exercises/${VOWEL}/`);
  await usePlainEditor(visitor);
  await write(visitor, "int count = 0;");
  await visitor.press("Run", BENCH);
  await visitor.find(`${BENCH} .wb-console`, "let count =");

  await write(visitor, ENDLESS.replaceAll("\n", " "));
  await check(visitor, "Not yet");
  await visitor.find(`${BENCH} [aria-label=Results]`, "This loop never ends");

  await write(visitor, IS_VOWEL);
  await check(visitor, "Passed");
  expect(await visitor.driver.findElements({ css: ".monaco-editor" })).toEqual([]);
  await visitor.driver.navigate().refresh();
  await visitor.find(`${BENCH} button`, "Use smart editor");
  await expect.poll(() => textIn(visitor)).toBe(IS_VOWEL);
});

test("after one visit, Check works with the host gone", async () => {
  const host = await serveSite(SITE_DIR, 0);
  const visitor = await webKitVisitor(`${host.url}glossary/`);
  await visitor.find("#offline", "Ready offline").finally(host.close);
  await visitor.driver.get(`${host.url}exercises/${VOWEL}/`);
  await usePlainEditor(visitor);
  await write(visitor, IS_VOWEL);
  await check(visitor, "Passed");
  await write(visitor, "int count = 0;");
  await check(visitor, "Not yet");
});

test("a worker that is missing from the site is not blamed on the network", async () => {
  const host = await plainHost(SITE_DIR);
  const visitor = await webKitVisitor("about:blank");
  for (const missing of [/\/worker-/, /\/compilers-/]) {
    host.drops = (path) => missing.test(path) || path === "sw.js";
    await visitor.driver.get(`${host.url}exercises/${VOWEL}/`);
    await visitor.press("Check", BENCH);
    await visitor.find(`${BENCH} [role=alert]`, "could not be downloaded. That is not your fault.");
  }
  host.drops = () => false;
  await visitor.press("Try again", BENCH);
  await visitor.find(`${BENCH} [role=status]`, "Not yet");
});

test("a hand-in is downloaded, and opened in another browser", async () => {
  const link = `${site.url}labs/#${labToFragment(readLab(LAB, "lab.yaml", await loadPacks()))}`;
  const atSchool = await webKitVisitor(link);
  await usePlainEditor(atSchool);
  await write(atSchool, IS_VOWEL);
  await check(atSchool, "Passed");
  await atSchool.fill("Your full name", "Ada Okafor");
  await atSchool.press("Download hand-in");
  const { path, text } = await atSchool.downloaded(/\.json$/);
  expect(readHandIn(text)).toMatchObject({ name: "Ada Okafor", work: { [VOWEL]: { source: IS_VOWEL } } });

  const atHome = await webKitVisitor(link);
  await atHome.find("button", "Open a hand-in");
  await atHome.choose(pickerAfter("Open a hand-in"), path);
  await atHome.find("main", "The work of Ada Okafor is back");
  expect(await textIn(atHome)).toBe(IS_VOWEL);
  await atHome.press("Update total");
  await atHome.find(".lab-score", "4 of 10 points");
});

test("/teach/ gives a class the command's marks, and keeps them over a reload", async () => {
  const sources = [RIGHT, BACKWARDS, ENDLESS, "function isAVowel( {"];
  const pupils = sources.map((source, id) => ({
    name: `Student ${"ABCD"[id]}`,
    id: id + 11,
    files: { "is-vowel.ts": source },
  }));
  const { folder, stepwise } = scratch({
    "lab.yaml": `${LAB}types: 10\nstyle: 10\n`,
    "class.zip": canvasZip(pupils),
  });
  stepwise(["grade", "lab.yaml", "class.zip", "--out", "out"]);

  const { driver, find, choose, press, downloaded } = await webKitVisitor(`${site.url}teach/#grade`);
  await find(".grade button", "Or open its file");
  await choose(pickerAfter("Or open its file"), join(folder, "lab.yaml"));
  // The next picker is disabled until the lab has been read, and WebDriver does not wait for that.
  await find(".grade-drop", "Drop the work here");
  await choose(pickerAfter("Choose a zip or files"), join(folder, "class.zip"));
  await find("main", "4 students graded");
  await driver.navigate().refresh();
  await press("Download grades.csv");
  expect((await downloaded(/\.csv$/)).text).toBe(readFileSync(join(folder, "out/grades.csv"), "utf8"));
});

test("a student signs in to a classroom and hands in, and the server marks it", async () => {
  const classroom = await openClassroom();
  onTestFinished(classroom.close);
  const { code, students, summary, allGraded, results } = await assigned(classroom);
  const [ada] = students;

  const visitor = await webKitVisitor(`${classroom.url}classroom/`);
  await visitor.fill("Class code", code);
  await visitor.fill("Your name", ada.name);
  await visitor.fill("Password", PASSWORD + Key.ENTER);
  await visitor.activate(`main a[href$="#lab=${summary.id}"]`);
  await usePlainEditor(visitor);
  await write(visitor, IS_VOWEL);
  await check(visitor, "Passed");
  await visitor.find("#classroom-bar", "Saved to your class");
  await visitor.press("Hand in");
  await visitor.find(".class-receipt time");

  await allGraded();
  const { work } = (await results()).results.students.find(({ student }) => student.key === ada.id);
  expect(work[VOWEL]).toMatchObject({ source: IS_VOWEL, report: { verdict: "pass" } });
});
