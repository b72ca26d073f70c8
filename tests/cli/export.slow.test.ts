import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { timesIn } from "../../src/core/grading/gradescope/metadata.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { SETUP } from "../../src/node/gradescope/scripts.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { scratch } from "../support/command.ts";

const packs = await loadPacks();
const LAB = `title: Lab 6
exercises:
  - { id: wheel/is-vowel, points: 4 }
  - { id: wheel/get-consonant, points: 6 }
  - { id: wheel/is-letter, points: 2 }
types: 10
due: { at: "2026-11-03T23:59", zone: America/New_York }
late: { percentPerDay: 25 }
`;
const metadata = (more = {}) =>
  JSON.stringify({ created_at: "2026-11-03T21:30:00.123456-08:00", id: 1, ...more });

test("the autograder grades in Gradescope's layout, far from any checkout, and falls back when it cannot", () => {
  const author = scratch({ "lab.yaml": LAB });
  expect(author.stepwise(["export", "gradescope", "lab.yaml"])).toMatchObject({ status: 0, stderr: "" });
  const zip = readFileSync(join(author.folder, "autograder.zip"));
  for (const script of ["setup.sh", "run_autograder"]) {
    // In a zip's directory, an entry's Unix mode is six bytes before its name.
    expect(zip.readUInt16LE(zip.lastIndexOf(script) - 6) & 0o777).toBe(0o755);
  }
  const { folder } = scratch({
    ...Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [`source/${path}`, bytes])),
    "submission/is-vowel.ts": packs.get("wheel/is-vowel")?.solution.source ?? "",
    "submission/mine/get-consonant.ts": "function getAConsonant(): string { while (true) {} }",
    "submission_metadata.json": metadata(),
  });
  const node = process.env.STEPWISE_SYSTEM_NODE ?? process.execPath;
  const env = { PATH: `${dirname(node)}:/usr/bin:/bin`, STEPWISE_AUTOGRADER: folder };
  const run = () => {
    const { stderr } = spawnSync("bash", [join(folder, "source/run_autograder")], { env, encoding: "utf8" });
    return { stderr, ...JSON.parse(readFileSync(join(folder, "results/results.json"), "utf8")) };
  };

  expect(run()).toMatchObject({
    stderr: "",
    score: 3,
    output: expect.stringContaining("1 day late"),
    output_format: "text",
    tests: [
      { number: "1", score: 4, max_score: 4, status: "passed" },
      { number: "2", score: 0, max_score: 6, status: "failed", output: expect.stringContaining("loop") },
      { number: "3", score: 0, output: expect.stringContaining("Nothing was handed in") },
    ],
  });

  rmSync(join(folder, "source/lab.json"));
  expect(run()).toMatchObject({ output: expect.stringContaining("not your mark"), tests: [] });
}, 120_000);

test("times come from the metadata, in the lab's zone, with Gradescope's extensions", () => {
  const lab = readLab(LAB, "lab.yaml", packs);
  const users = [{ name: "Nia", assignment: { due_date: "2026-11-05T20:59:00.000000-08:00" } }];
  expect(timesIn(metadata({ users }), lab)).toEqual({
    arrival: { kind: "time", at: "2026-11-04T00:30:00" },
    extendedTo: "2026-11-05T23:59",
  });
  for (const broken of ["", "null", metadata({ created_at: "soon" })])
    expect(timesIn(broken, lab)).toEqual({ arrival: { kind: "unknown" } });
});

test("setup uses a Node that is new enough, and refuses a download with the wrong checksum", () => {
  const { folder } = scratch({
    "mock/curl": '#!/bin/sh\necho damaged > "$STEPWISE_AUTOGRADER/node.tar.gz"',
    "old/node": "#!/bin/sh\nexit 1",
  });
  for (const mock of ["mock/curl", "old/node"]) chmodSync(join(folder, mock), 0o755);
  const setUp = (nodeFolder: string) =>
    spawnSync("bash", ["-c", SETUP], {
      env: { PATH: `${folder}/mock:${nodeFolder}:/usr/bin:/bin`, STEPWISE_AUTOGRADER: folder },
      encoding: "utf8",
    });
  expect(setUp(dirname(process.execPath))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Using Node"),
  });
  expect(setUp(join(folder, "old"))).toMatchObject({ status: 1, stdout: expect.stringContaining("FAILED") });
  expect(existsSync(join(folder, "node"))).toBe(false);
});
