import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { loadCatalogue } from "../../src/cli/shared/catalogue.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { buildFolder } from "../../src/node/buildFolder.ts";
import { ROOT, SITE_DIR } from "../../src/node/paths.ts";
import { serveSite } from "../../src/node/server.ts";
import { instructorSite } from "../../src/node/site/instructorSite.ts";
import { publishPacks } from "../../src/node/site/publish.ts";
import { scratch } from "../support/command.ts";
import {
  ADDED_LAB,
  fare,
  INSTRUCTOR_FOLDER,
  OPEN_MARKERS,
  SECRETS,
  SHORT_RIDES_ONLY,
} from "../support/instructorFolder.ts";
import { filesUnder, findMarkers } from "../support/secrets.ts";

const SITE = ["site", "out", "--exercises", "mine"];
const only = (prefix: string, to = prefix) =>
  Object.fromEntries(
    Object.entries(INSTRUCTOR_FOLDER)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, text]) => [path.replace(prefix, to), text]),
  );

test("the search sees through each way of hiding a marker", () => {
  const code = 'const kept = "needle"; // and some more words, to fill it out';
  const hidden = {
    json: '"\\u006eeedle"',
    html: "&#110;&#x65;edle",
    base64: `data:;x${btoa(code)}`,
    link: `#v1.${deflateSync(JSON.stringify(code)).toString("base64url")}`,
    gzip: gzipSync(code.repeat(9)),
    zip: zipSync({ "a.zip": zipSync({ a: strToU8(code.repeat(9)) }) }),
  };
  expect(findMarkers({ ...hidden, none: "hay" }, ["needle"])).toEqual({ needle: Object.keys(hidden) });
});

test("nothing that students get holds a sealed solution, right/, wrong/ or a private test", async () => {
  const { folder, stepwise } = scratch({
    ...INSTRUCTOR_FOLDER,
    "class/Ada/fare.ts": SHORT_RIDES_ONLY,
    "class/Ada/gate.ts": 'console.log(prompt("Ticket?") === "no" ? "Stay out" : "Come in");',
    "class/Ada/same.ts": "function same(n: number): number { return n % 1000; }",
    "class/Bo/fare.ts": fare("return stops * 30;"),
    "class/Bo/gate.ts": 'prompt("Ticket?");\nconsole.log("Come in");',
  });
  const search = (files) => findMarkers(files, [...SECRETS, ...OPEN_MARKERS]);
  const under = (path) => filesUnder(join(folder, path));
  expect(Object.keys(search(under("mine"))).sort()).toEqual([...SECRETS, ...OPEN_MARKERS].sort());

  const { stdout, stderr } = stepwise(SITE);
  expect(stderr).toBe("");
  expect(stdout).toMatch(
    /Sealed.*bus\/fare.*bus\/gate.*NOT sealed[^\n]*\n {2}exercises\/twice\/ {2}Twice\n$/s,
  );
  const site = under("out");
  expect(Object.keys(site)).toEqual(
    expect.arrayContaining([".nojekyll", ...Object.keys(filesUnder(SITE_DIR))]),
  );
  expect(Object.keys(site).filter((path) => path.includes("templates"))).toEqual([]);
  // The open exercise's solution is found, and nothing else is.
  expect(search(site)).toEqual(
    Object.fromEntries(OPEN_MARKERS.map((marker) => [marker, ["packs/twice.json"]])),
  );

  const link = labToFragment(
    readLab(ADDED_LAB, "bus.yaml", await loadCatalogue({ exercises: join(folder, "mine") })),
  );
  expect(findMarkers({ link }, ["bus/fare"])).toEqual({ "bus/fare": ["link"] });
  expect(stepwise(["start", link, "starter", "--exercises", "mine"]).status).toBe(0);
  expect(search({ link, ...under("starter") })).toEqual({});

  const graded = stepwise([
    "grade",
    "büs-week",
    "class",
    "--out",
    "marks",
    "--exercises",
    "mine",
    "--private",
    "mine/private",
  ]);
  expect(graded.stderr).not.toMatch(/error/);
  const feedback = under("marks/feedback");
  expect(findMarkers(feedback, ["keeps this test private"])["keeps this test private"]).toHaveLength(2);
  expect(search(feedback)).toEqual({});
  // The instructor's own results do name the private tests.
  expect(search(under("marks"))).toHaveProperty("privateFareText");
});

test("writing again leaves nothing stale, and keeps what is the host's", () => {
  const { folder, stepwise } = scratch({
    ...only("mine/twice"),
    "out/.stepwise-site.json": readFileSync(join(ROOT, "tests/samples/site-files-v1.json")),
    "out/packs/old/gone.json": "{}",
    "out/exercises/old/gone/index.html": "",
    "out/exercises/old/.DS_Store": "",
    "out/.git/HEAD": "ref",
    "out/CNAME": "school.example",
  });
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const leaks = () => Object.keys(findMarkers({ pack: read("out/packs/twice.json") }, OPEN_MARKERS));
  expect(stepwise(SITE).status).toBe(0);
  expect(existsSync(join(folder, "out/packs/old")) || existsSync(join(folder, "out/exercises/old"))).toBe(
    false,
  );
  expect(leaks()).toHaveLength(OPEN_MARKERS.length);

  writeFileSync(
    join(folder, "mine/twice/task.md"),
    read("mine/twice/task.md").replace("---", "---\nsealed: true"),
  );
  expect(stepwise(SITE).stdout).not.toContain("NOT sealed");
  expect(leaks()).toEqual([]);

  expect(stepwise(["site", "out"]).status).toBe(0);
  expect(Object.keys(filesUnder(join(folder, "out"))).sort()).toEqual(
    [...Object.keys(filesUnder(SITE_DIR)), ".git/HEAD", ".nojekyll", ".stepwise-site.json", "CNAME"].sort(),
  );
  expect(JSON.parse(read("out/own.json"))).toEqual({ version: 1, exercises: [], labs: [] });

  writeFileSync(join(folder, "out/labs/notes.txt"), "mine");
  expect(stepwise(["site", "out"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("labs/notes.txt"),
  });
  expect(read("out/labs/notes.txt")).toBe("mine");
});

test("a wrong folder is refused, and a broken exercise writes nothing", () => {
  const { folder, stepwise } = scratch({
    ...only("mine/twice"),
    ...only("mine/twice", "clash/wheel/is-vowel"),
    ...only("mine/twice", "throws/twice"),
    "throws/twice/checks.ts": INSTRUCTOR_FOLDER["mine/twice/checks.ts"].replace(
      "examples(",
      'test("x", () => { throw new Error("Oops"); }), examples(',
    ),
    ...only("mine/bus/gate", "fails/gate"),
    "fails/gate/solution.ts": 'prompt("Ticket?");',
    "papers/essay.txt": "",
  });
  symlinkSync(join(folder, "mine"), join(folder, "alias"), "junction");
  const before = Object.keys(filesUnder(folder));
  for (const [out, exercises, reason] of [
    ["papers", "mine", /papers holds files .*essay\.txt/],
    ["papers/essay.txt", "mine", /is a file/],
    ["alias/new/out", "mine", /Neither may be inside/],
    [".", "mine", /Neither may be inside/],
    ["out", "clash", /clash.wheel.is-vowel.*(Stepwise has|ships)/],
    ["out", "throws", /throws.twice.checks\.ts.*Oops/],
    ["out", "fails", /fails.gate.solution\.ts: It does not pass “It answers”/],
  ]) {
    const { status, stderr } = stepwise(["site", out, "--exercises", exercises]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(reason) });
  }
  expect(Object.keys(filesUnder(folder))).toEqual(before);
});

test("checks that never end are stopped, and named", async () => {
  const { folder } = scratch({
    ...only("mine/bus/fare"),
    "mine/bus/fare/checks.ts": INSTRUCTOR_FOLDER["mine/bus/fare/checks.ts"].replace(
      "examples(",
      'test("x", () => { for (;;); }), examples(',
    ),
  });
  const { packs } = await buildFolder(join(folder, "mine"));
  await expect(publishPacks(packs.values(), (path) => path, 1)).rejects.toThrow(
    /bus\/fare\/checks\.ts: The checks did not finish/,
  );
});

test("the server gives own files from memory, over the built site", async () => {
  const { folder } = scratch(INSTRUCTOR_FOLDER);
  const { files } = await instructorSite(join(folder, "mine"));
  rmSync(join(folder, "mine"), { recursive: true });
  const site = await serveSite(SITE_DIR, 0, files);
  onTestFinished(site.close);
  const get = (path) => fetch(site.url + path);
  expect((await (await get("own.json?x=1")).json()).exercises).toHaveLength(3);
  const lab = await get("labs/büs-week");
  expect([lab.url, lab.headers.get("content-type")]).toEqual([
    `${site.url}labs/b%C3%BCs-week/`,
    "text/html; charset=utf-8",
  ]);
  expect(await (await get("exercises/bus/fare/")).text()).toContain("30 for each stop");
  const statuses = ["packs/wheel/is-vowel.json", "exercises/bus/", "%E0%A4%A", "templates/lab/"].map(get);
  expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([200, 404, 404, 404]);
});
