import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readGradings } from "../../src/web/teach/grade/gradingBackup.ts";
import { brightspaceZip, canvasZip, folderFiles, zipOf } from "../support/classes.ts";
import { scratch } from "../support/command.ts";
import { button, choose, downloaded } from "../support/files.ts";
import { BLOW_UPS } from "../support/limits.ts";
import { useSite } from "../support/site.ts";
import { BACKWARDS, LAB, RIGHT, VOWEL } from "../support/vowelLab.ts";

const { visitor, open } = useSite();
const SLOW = 240_000;
const ENDLESS = "function isAVowel(letter: string): boolean {\n  while (true) {}\n}\n";
const pupil = (name, id, source) => ({ name, id, files: { "is-vowel.ts": source } });
const CLASS = canvasZip([
  pupil("Ada Okafor", 11, RIGHT),
  pupil("Bo Lind", 12, BACKWARDS),
  pupil("Cy Moss", 13, ENDLESS),
  { name: "Di Park", id: 14, files: { "work.zip": zipOf({ "is-vowel.ts": RIGHT }).slice(0, 60) } },
]);
const BOOK =
  'Student,ID,Section,Week six (77)\nPoints Possible,,,20\n"Okafor, Ada",11,A,\n"Lind, Bo",12,A,\n"Ng, Flo",16,A,\n';

const list = (page, name) => page.getByRole("list", { name }).innerText();
const graded = (page, students) => page.getByRole("heading", { name: `Lab 6: ${students} graded` }).waitFor();
const grades = async (page) => String(await downloaded(page, "Download grades.csv"));

const giveZip = (page, zip) => choose(page, "Choose a zip or files", "submissions.zip", zip);

/** A real drop, since a page cannot make up a folder. */
async function drop(page, path) {
  const zone = page.getByRole("group", { name: /^Drop/ });
  await zone.scrollIntoViewIfNeeded();
  const { x, y } = await zone.boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
}

async function withLab(context) {
  const page = await context.newPage();
  await page.goto("/teach/#grade");
  await choose(page, "Or open its file", "lab.yaml", LAB);
  return page;
}

test(
  "a class gets the command's marks, and a manual mark outlives a reload, a stop and a regrade",
  async () => {
    const context = await visitor();
    const requests = [];
    context.on("request", (request) => requests.push(request));
    await context.addInitScript(() => {
      navigator.storage.persist = async () => (window.wasAskedToKeep = true);
    });
    const page = await withLab(context);
    await giveZip(page, zipOf({ "is-vowel.d.ts": "", ".DS_Store": "x" }).slice(0, 40));
    await page.getByText(/submissions\.zip .*damaged/).waitFor();
    expect(requests.filter((request) => request.url().endsWith(".wasm"))).toEqual([]);
    await giveZip(page, CLASS);
    await graded(page, "4 students");
    expect(await page.evaluate(() => window.wasAskedToKeep)).toBe(true);

    const late = folderFiles([pupil("Eve Roy", 15, `${RIGHT}// By e-mail\n`)]);
    const { folder, stepwise } = scratch({ "lab.yaml": LAB, "submissions.zip": CLASS, ...late });
    stepwise(["grade", "lab.yaml", "submissions.zip", "--out", "out"]);
    const first = await grades(page);
    expect(first).toBe(readFileSync(join(folder, "out/grades.csv"), "utf8"));
    expect(first).toMatch(/lindbo,12,1,.*\s+mosscy,13,0,.*\s+okaforada,11,4,.*\s+parkdi,14,0,.*damaged/);

    await button(page, "lindbo").first().click();
    await page.getByLabel("Your total for the lab", { exact: true }).fill("9");
    await page.keyboard.press("Escape");
    const marked = await grades(page);
    expect(marked).toMatch(/lindbo,12,1,0,On time,0,9,/);
    await page.reload();
    expect(await grades(page)).toBe(marked);

    await page.getByText("Add late work, give extensions or regrade").click();
    await context.route("**/*.wasm", (route) => route.abort());
    await drop(page, join(folder, "Eve Roy"));
    await page.getByText("could not be downloaded").waitFor();
    await context.unroute("**/*.wasm");
    const { promise: released, resolve: release } = Promise.withResolvers();
    await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await button(page, "Try again").click();
    await button(page, "Stop").click();
    await page.getByText("Stopped. Nothing was changed.").waitFor();
    release();
    expect(await grades(page)).toBe(marked);

    await drop(page, join(folder, "Eve Roy"));
    expect(await list(page, "What changed")).toBe("Eve Roy, Total: not graded → 4");
    await button(page, "Regrade the saved work").click();
    await page.getByText("Regraded. No mark changed.").waitFor();
    await giveZip(page, canvasZip([pupil("Bo Lind", 12, RIGHT)]));
    await expect
      .poll(() => list(page, "What changed"))
      .toBe("lindbo, Is it a vowel?: 1 → 4\nlindbo, Total: 9 → to confirm");
    await button(page, "Keep 9").click();

    await choose(page, "Choose the export", "book.csv", BOOK);
    await page.getByLabel("Column for the marks").selectOption("Week six (77)");
    expect(String(await downloaded(page, "Download the filled gradebook"))).toContain(
      '"Okafor, Ada",11,A,8.00\n"Lind, Bo",12,A,18.00\n',
    );
    expect(await list(page, "Missing")).toBe("Ng, Flo (16)");
    expect(await list(page, "Unmatched")).toMatch(/Eve Roy\nmosscy.*\nparkdi|mosscy.*\nparkdi.*\nEve Roy/);
    expect(await list(page, "Notes")).toContain("scaled");
    const reports = unzipSync(await downloaded(page, "Download all reports"));
    expect(Object.keys(reports).filter((path) => path.startsWith("feedback/"))).toHaveLength(5);

    const elsewhere = await open("/teach/#grade");
    await choose(elsewhere, "Open a results file", "results.json", strFromU8(reports["results.json"]));
    expect(await grades(elsewhere)).toBe(await grades(page));

    const { origin } = new URL(page.url());
    const outgoing = requests.filter((one) => new URL(one.url()).origin !== origin || one.method() !== "GET");
    expect(outgoing.map((request) => request.url())).toEqual([]);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  },
  SLOW,
);

test(
  "with storage blocked, names are confirmed and an extension lifts the penalty",
  async () => {
    const context = await visitor();
    await context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
    });
    const page = await withLab(context);
    await page.getByText("This browser is not saving your grading").waitFor();
    await choose(page, "Choose a zip or files", "class list.csv", "Ada,Bo");
    await page.getByText("No student's work was found").waitFor();
    await page.getByText("Extensions (0)").click();
    await choose(page, "Extensions file", "later.csv", "student,due\nAda Okafor,2026-11-05 23:59\n");
    expect(await list(page, "Extensions given")).toContain("Ada Okafor: 5 Nov 2026, 23:59 from later.csv");
    const pupils = [pupil("Ada Okafor", 11, RIGHT), pupil("Bo Lind", 12, RIGHT)];
    await giveZip(page, brightspaceZip(pupils.map((one) => ({ ...one, at: "2026-11-04T09:00:00" }))));

    const book =
      "OrgDefinedId,Last Name,First Name,Lab 6 Points Grade,End-of-Line Indicator\n#1,Okafor,Ada,,#\n#2,Lind,Bosse,,#\n";
    await choose(page, "Choose the export", "book.csv", book);
    await page.getByText("Match a student by hand", { exact: true }).click();
    await page.getByLabel("The work of").selectOption("Bo Lind (12)");
    await page.getByLabel("Goes in the row of").selectOption("2");
    expect(await button(page, "Download the filled gradebook").isDisabled()).toBe(true);
    await page.getByLabel("I have checked the students").check();
    expect(String(await downloaded(page, "Download the filled gradebook"))).toContain(
      "#1,Okafor,Ada,4.00,#\n#2,Lind,Bosse,3.60,#",
    );
  },
  SLOW,
);

async function aboutToMatch() {
  const page = await withLab(await visitor());
  await giveZip(page, canvasZip([pupil("Flo Ng", 99, RIGHT)]));
  await choose(page, "Choose the export", "book.csv", BOOK);
  await page.getByLabel("Column for the marks").selectOption("Week six (77)");
  await page.getByText("Match a student by hand", { exact: true }).click();
  await page.getByLabel("The work of").selectOption({ index: 1 });
  return page;
}

async function expectMatchInSavedWork(page) {
  await page.getByRole("checkbox").check();
  const saved = await downloaded(page, /^Save to a file$/);
  expect(readGradings(JSON.parse(String(saved)).gradings, "work.json")).toMatchObject([
    { matches: { canvas: { "canvas:99": "16" } } },
  ]);
}

test("a change is kept even if the page is left in the same moment", async () => {
  const page = await aboutToMatch();
  await page.evaluate(() =>
    addEventListener("change", () => {
      location.assign("/work/");
      // A busy page hears nothing from its database before it goes.
      for (const end = Date.now() + 300; Date.now() < end; );
    }),
  );
  await page.getByLabel("Goes in the row of").selectOption("16");
  await page.waitForURL("**/work/");
  await expectMatchInSavedWork(page);
});

test(
  "a match by hand lasts through a reload and the file of saved work, for its own LMS alone",
  async () => {
    const page = await aboutToMatch();
    await page.getByLabel("Goes in the row of").selectOption("16");
    expect(await list(page, "Matched by hand")).toContain("Ng, Flo (16)");

    await page.goto("/work/");
    await expectMatchInSavedWork(page);

    await page.goto("/teach/#grade");
    await choose(page, "Choose the export", "book.csv", BOOK.replace("Week six", "Lab 6"));
    expect(String(await downloaded(page, "Download the filled gradebook"))).toMatch(/"Ng, Flo",16,A,\d/);
    const other =
      "OrgDefinedId,Last Name,First Name,Lab 6 Points Grade,End-of-Line Indicator\n#16,Lind,Bo,,#\n";
    await choose(page, "Choose the export", "other.csv", other);
    await page.getByText("0 marks in").waitFor();
  },
  SLOW,
);

test("one student's work goes into two rows by hand, and the match travels in results.json and can be forgotten", async () => {
  const page = await aboutToMatch();
  await page.getByLabel("Goes in the row of").selectOption("16");
  await page.getByLabel("And in that of").selectOption("11");
  const saved = String(await downloaded(page, "Download results.json"));
  await button(page, "Grade another class").click();
  await choose(page, "Open a results file", "results.json", saved);
  await graded(page, "1 student");
  await page.reload();
  await choose(page, "Choose the export", "book.csv", BOOK.replace("Week six", "Lab 6"));
  expect(String(await downloaded(page, "Download the filled gradebook"))).toContain(
    '"Okafor, Ada",11,A,8.00\n"Ng, Flo",16,A,8.00',
  );
  await page.getByText("Match a student by hand", { exact: true }).click();
  await page.getByLabel("The work of").selectOption({ index: 1 });
  await button(page, "Forget this match").click();
  await page.getByText("There is nothing to import").waitFor();
});

test(
  "a check that never ends is a fault with no total, and the next file is graded",
  async () => {
    const context = await visitor();
    await context.clock.install();
    await context.route(`**/packs/${VOWEL}.json`, async (route) => {
      const pack = await (await route.fetch()).json();
      await route.fulfill({ json: { ...pack, checks: 'console.log("stuck"); for (;;);' } });
    });
    const page = await withLab(context);
    const stuck = page.waitForEvent("console", (message) => message.text() === "stuck");
    const consonant = readFileSync("exercises/wheel/get-consonant/solution.ts", "utf8");
    const bo = { name: "Bo Lind", id: 12, files: { "get-consonant.ts": consonant } };
    await giveZip(page, canvasZip([pupil("Ada Okafor", 11, RIGHT), bo]));
    await stuck;
    await context.clock.fastForward(121_000);
    expect(await grades(page)).toMatch(
      /lindbo,12,0,6,On time,0,6,.*\s+okaforada,11,fault,0,On time,[^,]*,,10/,
    );
    expect(await list(page, "Faults")).toBe("okaforada");
  },
  SLOW,
);

/** A page whose browser holds the sample of this version, and has it open. */
async function storing(version: number) {
  const page = await open("/404.html");
  const stores = JSON.parse(readFileSync(`tests/samples/gradings-v${version}.json`, "utf8"));
  await page.evaluate(
    async ({ stores, version }) => {
      const request = indexedDB.open("stepwise-gradings", version);
      request.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of records) store.put(value, key);
        }
      };
      await new Promise((done) => request.addEventListener("success", done));
    },
    { stores, version },
  );
  return page;
}

test("a grading that version 2 saved reopens, and its last change can be undone", async () => {
  const page = await storing(2);
  await page.goto("/teach/#grade");
  await page.getByText("Removed Okafor, Ada").waitFor();
  await button(page, "Undo").click();
  expect(await grades(page)).toMatch(/Bo",12,1,.*,3,10,.*Nearly there\.\s+"Okafor, Ada",11,4,/);
});

test("a grading that version 1 saved reopens once its old tab is closed, and can be deleted", async () => {
  const old = await storing(1);
  const page = await old.context().newPage();
  await page.goto("/teach/#grade");
  await page.getByText("Close its other tabs").waitFor();
  await old.close();
  expect(await grades(page)).toMatch(/Bo Lind,12,2,.*,3,4,.*Nearly there\./);
  await page.getByText("Add late work, give extensions or regrade").click();
  expect(await list(page, "Extensions given")).toContain("5 Nov 2026, 23:59");
  await choose(page, "Regrade with a lab file", "lab.yaml", LAB);
  await page.getByText(/set to 3 out of 4, but it is now out of 10/).waitFor();

  await button(page, "Grade another class").click();
  await button(page, "Delete Lab 6").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await button(page, "Open Lab 6").waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("heading", { name: "Saved gradings" }).waitFor();
  expect(await button(page, "Open Lab 6").count()).toBe(0);
});

test(
  "files whose types pass a limit get the command's marks and remarks, and cost nobody else",
  async () => {
    const lab = `${LAB}style: 20\ntypes: 30\n`;
    const zip = canvasZip([
      ...Object.values(BLOW_UPS).map((code, index) => pupil(`Al Big${index}`, 20 + index, RIGHT + code)),
      pupil("Zoe Tidy", 40, `// Finds vowels.\n${RIGHT}`),
    ]);
    const page = await (await visitor()).newPage();
    await page.goto("/teach/#grade");
    await choose(page, "Or open its file", "lab.yaml", lab);
    await giveZip(page, zip);
    await graded(page, "8 students");

    const { folder, stepwise } = scratch({ "lab.yaml": lab, "submissions.zip": zip });
    expect(stepwise(["grade", "lab.yaml", "submissions.zip", "--out", "out"]).status).toBe(0);
    const csv = await grades(page);
    expect(csv).toBe(readFileSync(join(folder, "out/grades.csv"), "utf8"));
    expect(csv.match(/,2\d,2,0,.*took too much work/g)).toHaveLength(7);
    expect(csv).toContain("tidyzoe,40,4,");
  },
  SLOW,
);
