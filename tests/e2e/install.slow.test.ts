// Only the install from git builds. The tarball holds the build that `npm run test:heavy` has just made.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { BUILD_DIR, ROOT, SITE_DIR } from "../../src/node/paths.ts";
import { scratch } from "../support/command.ts";
import { commitWorkingTree, fetchWithAssets, terminal } from "../support/installing.ts";

const LESSON = "guess/high-or-low/";
const OWN = ["--exercises", "mine"];
const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

// A space in every path, as many people's home folders have.
const home = mkdtempSync(join(tmpdir(), "stepwise install "));
afterAll(() => rmSync(home, { recursive: true, force: true }));

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
const read = (...path) => readFileSync(join(...path), "utf8");

let packed: { filename: string; files: { path: string }[] };
let saidWhilePacking: string;
beforeAll(async () => {
  const { stdout, stderr } = await terminal(24, ROOT).run(
    "npm",
    "pack",
    "--json",
    "--pack-destination",
    home,
  );
  [packed] = Object.values(JSON.parse(stdout));
  saidWhilePacking = stderr;
});

async function installInProject(name, major, what) {
  const project = join(home, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await terminal(major, project).run("npm", ...INSTALL, what);
  return {
    command: join(project, "node_modules/.bin/stepwise"),
    root: join(project, "node_modules/stepwise"),
  };
}

const WAYS = [
  {
    way: "the tarball, globally with Node 20",
    nodes: [20],
    async install() {
      const prefix = join(home, "global");
      await terminal(20, home).run("npm", ...INSTALL, "--global", "--prefix", prefix, `./${packed.filename}`);
      return { command: join(prefix, "bin/stepwise"), root: join(prefix, "lib/node_modules/stepwise") };
    },
  },
  {
    way: "the tarball, in a project with Node 24",
    nodes: [24],
    install: () => installInProject("from-tarball", 24, join(home, packed.filename)),
  },
  {
    way: "a git URL, in a project with Node 20",
    nodes: [20, 24],
    install() {
      // npm does not undo the escapes in a git URL, so this one path has no space.
      const repository = mkdtempSync(join(tmpdir(), "stepwise-"));
      commitWorkingTree(repository);
      return installInProject("from-git", 20, `git+${pathToFileURL(repository)}`).finally(() =>
        rmSync(repository, { recursive: true }),
      );
    },
  },
];

test("packing skips a current build", () => {
  expect(saidWhilePacking).not.toMatch(/Building|Installing/);
});

test("the command uses every dependency", () => {
  const code = filesUnder(join(BUILD_DIR, "cli"))
    .map((path) => read(BUILD_DIR, "cli", path))
    .join();
  const unused = Object.keys(manifest.dependencies).filter((name) => !new RegExp(`"${name}["/]`).test(code));
  expect(unused).toEqual([]);
});

test("a build that cannot be made stops a pack, but not an install in a checkout", async () => {
  const { folder } = scratch({
    "package.json": JSON.stringify({ name: "a", version: "1.0.0", scripts: manifest.scripts }),
    "scripts/prepare.mjs": read(ROOT, "scripts/prepare.mjs"),
    "scripts/launch.mjs": "process.exit(1);",
    "astro/package.json": '{ "name": "astro", "version": "1.0.0" }',
  });
  const { run, attempt } = terminal(20, folder);
  await run("npm", ...INSTALL, "--save-dev", "./astro");
  expect((await run("npm", "install")).stderr).toContain("could not be built");
  expect((await run("npm", "ci")).stderr).toContain("could not be built");
  expect((await run("npm", "ci", "--omit=dev")).stderr).toContain("needs its dev dependencies");
  expect((await attempt("npm", "pack")).status).toBe(1);
});

describe.each(WAYS)("installed from $way", ({ install, nodes }) => {
  let installed: { command: string; root: string };
  beforeAll(async () => {
    installed = await install();
  });

  test("it holds what the command needs, and no source or tools", () => {
    const list = (folder) =>
      readdirSync(join(installed.root, folder)).filter((name) => name !== "node_modules");
    expect(list(".").join(" ")).toBe(
      "LICENSE README.md bin build content dist docs examples exercises package.json",
    );
    expect(list("content")).toEqual(["labs"]);
    expect(list("build")).toEqual(readdirSync(BUILD_DIR).filter((name) => name !== "stamps"));
    expect(list("dist/_astro")).toHaveLength(readdirSync(join(SITE_DIR, "_astro")).length);
  });

  test.each(nodes)("Node %i serves every page, with every asset", async (major) => {
    const site = await terminal(major, home).serve(installed.command, "serve", "--port", "0");
    const ofLesson = await fetchWithAssets(site, [LESSON]);
    for (const asset of [/engine.*\.wasm/, /esbuild.*\.wasm/, /worker.*\.js/, /\.css/, /\.woff2/])
      expect([...ofLesson.keys()]).toContainEqual(expect.stringMatching(asset));
    const pages = filesUnder(SITE_DIR).filter((path) => /^(?!_astro|\.).*(?<!\.br|\.gz)$/.test(path));
    const statuses = [...ofLesson, ...(await fetchWithAssets(site, pages))];
    expect(statuses.filter(([, status]) => status !== 200)).toEqual([]);
  });

  test.each(nodes)("Node %i runs a classroom, and backs it up", async (major) => {
    const { folder } = scratch();
    const { serve, run } = terminal(major, folder);
    const page = await serve(installed.command, "classroom", "--port", "0");
    expect((await fetch(page)).status).toBe(200);
    const body = JSON.stringify({ name: "Nobody", password: "not a password" });
    const headers = { "Content-Type": "application/json" };
    const refused = await fetch(new URL("../api/sign-in", page), { method: "POST", headers, body });
    expect((await refused.json()).error).toMatch(/name or the password is wrong/);
    await run(installed.command, "classroom", "backup", "copy.db");
    expect(read(folder, "copy.db")).toMatch(/^SQLite format 3/);
  });

  test.each(nodes)("Node %i takes an instructor from a new exercise to marks", async (major) => {
    const hint = read(installed.root, "exercises/guess/hint/solution.ts");
    const { folder } = scratch({
      "class/ada/hint.ts": hint,
      "class/ada/parking-fee.ts": read(installed.root, "examples/parking-fee/solution.ts"),
      "class/ben/hint.ts": hint,
      "starter.ts": read(installed.root, "exercises/guess/hint/starter.ts"),
      "mine/labs/one.yaml":
        "id: one\ntitle: One\nexercises: [{ id: guess/hint, points: 4 }, { id: parking-fee, points: 6 }]",
    });
    cpSync(join(installed.root, "examples/parking-fee"), join(folder, "mine/parking-fee"), {
      recursive: true,
    });
    const { run, attempt } = terminal(major, folder);
    const stepwise = async (...args) => (await run(installed.command, ...args)).stdout;
    expect((await run("node", "--version")).stdout).toMatch(`v${major}.`);

    const checked = await attempt(
      installed.command,
      "check",
      "guess/hint",
      "class/ada/hint.ts",
      "starter.ts",
      "--json",
    );
    expect(checked).toMatchObject({ status: 1, stderr: "" });
    expect(
      checked.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).score),
    ).toEqual([1, 0]);

    await stepwise("grade", "one", "class", "--out", "marks", ...OWN);
    expect(read(folder, "marks/grades.csv")).toMatch(/ada.*,10,[\s\S]*ben.*,4,/i);

    await stepwise("new", "exercise", "double", ...OWN);
    expect(read(folder, "mine/.stepwise/globals.d.ts")).toContain("prompt");
    expect(await stepwise("verify", "double", ...OWN)).toMatch(/^ok .*double/);
    expect(await stepwise("verify", "guess/hint")).toMatch(/^ok .*guess\/hint/);

    await stepwise("site", "public", ...OWN);
    expect(read(folder, "public/exercises/parking-fee/index.html")).toMatch(/parking/i);
    expect(existsSync(join(folder, "public", LESSON, "index.html"))).toBe(true);

    await stepwise("export", "gradescope", "guess");
    const zipped = Object.entries(unzipSync(readFileSync(join(folder, "autograder.zip"))));
    const gradescope = scratch({
      ...Object.fromEntries(zipped.map(([path, bytes]) => [`source/${path}`, bytes])),
      "submission/hint.ts": hint,
    }).folder;
    await run("env", `STEPWISE_AUTOGRADER=${gradescope}`, "bash", join(gradescope, "source/run_autograder"));
    expect(JSON.parse(read(gradescope, "results/results.json")).score).toBeGreaterThan(0);
  });
});
