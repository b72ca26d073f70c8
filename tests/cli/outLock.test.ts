import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lockOutFolder } from "../../src/cli/grade/outLock.ts";
import { scratch } from "../support/command.ts";
import { LAB, RIGHT } from "../support/vowelLab.ts";

const CLASS = { "lab.yaml": LAB, "in/Ada Okafor/is-vowel.ts": RIGHT };
const gradeInto = (out) => ["grade", "lab.yaml", "in", "--out", out];
const locksIn = (folder) => readdirSync(folder).filter((name) => name.includes("running"));

test("a second run is refused while the first holds the folder, and leaves its lock alone", () => {
  const { folder, stepwise } = scratch(CLASS);
  const lock = lockOutFolder(join(folder, "out"));
  const { status, stderr } = stepwise(gradeInto("out"));
  expect([status, stderr]).toEqual([2, expect.stringContaining(`is using out (process ${process.pid} `)]);
  lock.confirm();
  lock.release();
  expect(stepwise(gradeInto("out")).status).toBe(0);
  expect(locksIn(join(folder, "out"))).toEqual([]);
});

test("a killed run frees the folder at once, and one on another computer after a while", () => {
  const { folder } = scratch();
  const { pid } = spawnSync(process.execPath, ["--version"]);
  writeFileSync(join(folder, `.stepwise-running-${pid}-${encodeURIComponent(hostname())}`), "");
  lockOutFolder(folder).release();
  const far = join(folder, `.stepwise-running-${pid}-elsewhere`);
  writeFileSync(far, "");
  expect(() => lockOutFolder(folder)).toThrow("on elsewhere");
  utimesSync(far, 1, 1);
  lockOutFolder(folder).release();
  expect(readdirSync(folder)).toEqual([]);
});

test("a run that has lost the folder to another finds out", () => {
  const { folder } = scratch();
  const lock = lockOutFolder(folder);
  rmSync(join(folder, locksIn(folder)[0]));
  expect(lock.confirm).toThrow("Nothing was written");
  lock.release();
});

test("a folder that cannot be written is refused before the work is even read", () => {
  const { stderr, status } = scratch({ "lab.yaml": LAB }).stepwise(gradeInto("lab.yaml/out"));
  expect([status, stderr]).toEqual([2, expect.stringContaining("Part of that path is a file")]);
});

test("a run that fails leaves no new folder behind", () => {
  const { folder, stepwise } = scratch({ "lab.yaml": LAB });
  expect(stepwise(gradeInto("new/out")).status).toBe(2);
  expect(existsSync(join(folder, "new"))).toBe(false);
});
