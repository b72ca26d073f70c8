import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import PgBoss from "pg-boss";
import { expect, onTestFinished, test } from "vitest";
import { BUILD_DIR } from "../../src/node/paths.ts";
import { openStore } from "../../src/server/db/open.ts";
import {
  beforeEachNewTable,
  freshData,
  PASSWORD,
  POSTGRES,
  spawnClassroom,
  useClassroom,
} from "../support/classroom.ts";
import { administer } from "../support/classroomServer.ts";

const classroom = useClassroom();

async function scratchData(onPostgres?: boolean) {
  const data = await freshData(onPostgres);
  onTestFinished(data.remove);
  return data;
}

/** All that it prints when it refuses to start. */
async function failure(data, ...args) {
  const { child, ended } = spawnClassroom(data, ["--port", "0", ...args]);
  onTestFinished(() => void child.kill());
  const { status, stdout, stderr } = await ended;
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/went wrong|\n +at /);
  return stderr;
}

test("it listens on loopback unless told otherwise", async () => {
  expect(classroom.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(classroom.server.printed.stdout).toContain("Only this computer can reach it");
  expect(await failure(await scratchData(false), "--host", "")).toMatch(
    "It must be an address of this computer",
  );
});

test("the other commands load nothing of the server", () => {
  const files = new Set(["main.js"]);
  const packages = new Set();
  for (const file of files) {
    const code = readFileSync(join(BUILD_DIR, "cli", file), "utf8");
    for (const [, name] of code.matchAll(/^(?:import|\} from|import .* from) "(.+)";$/gm))
      (name.startsWith(".") ? files : packages).add(name);
  }
  expect(packages).toContain("commander");
  for (const name of ["hono", "kysely", "libsql", "pg", "pg-boss"]) expect(packages).not.toContain(name);
});

test("a taken port and a bad --url are named", async () => {
  const data = await scratchData();
  const { port } = new URL(classroom.url);
  expect(await failure(data, "--port", port)).toBe(`Port ${port} is in use. Choose another with --port.\n`);
  for (const url of ["cs.example", "https://cs.example/?a"])
    expect(await failure(data, "--url", url)).toMatch("It must be a plain address");
});

test("a DATABASE_URL that does not work is explained, without its password", async () => {
  const { folder } = await scratchData(false);
  const notPostgres = `postgres://ada:hunter2@${new URL(classroom.url).host}/class`;
  const cases = [
    ["mysql://ada:hunter2@127.0.0.1/class", /must look like postgres:/],
    ["postgres://ada:12/hunter2@127.0.0.1/class", /write \/ as %2F/],
    [notPostgres, /^PostgreSQL at 127.0.0.1:\d+\/class, from DATABASE_URL, could not be opened/],
    ...(POSTGRES
      ? [[Object.assign(new URL(POSTGRES), { pathname: "absent" }).href, /"absent" does not exist/]]
      : []),
  ];
  for (const [databaseUrl, message] of cases) {
    const said = await failure({ folder, databaseUrl });
    expect(said).toMatch(message);
    expect(said).not.toContain("hunter2");
  }
});

test.runIf(POSTGRES).for(["absent", "installed"])(
  "a queue that cannot be set up ends the start with its cause, when pg-boss is %s",
  async (pgBoss) => {
    const data = await scratchData();
    await (await openStore(data, "claim")).close();
    if (pgBoss === "installed") await (await new PgBoss(data.databaseUrl).start()).stop();
    await beforeEachNewTable(data, "raise 'the disk is full'");
    for (const args of [[], ["--grader-only"]])
      expect(await failure(data, ...args)).toMatch(
        /^PostgreSQL at \S+: The grading queue could not be set up: the disk is full\.\n$/,
      );
  },
);

test.runIf(POSTGRES)("a PostgreSQL user who may not create tables, or a schema, is told so", async () => {
  const data = await scratchData();
  const url = Object.assign(new URL(data.databaseUrl), { password: "secret" });
  url.username = `user_${url.pathname.slice(1)}`;
  const limited = { ...data, databaseUrl: url.href };
  await administer(
    data.databaseUrl,
    `create role ${url.username} login password 'secret'; revoke create on schema public from public`,
  );
  const told = (cause) =>
    new RegExp(`^PostgreSQL at .*: permission denied for ${cause} .* must be allowed to create .*\\n$`);
  expect(await failure(limited)).toMatch(told("schema"));
  await administer(data.databaseUrl, `grant create on schema public to ${url.username}`);
  for (const args of [[], ["--grader-only"], ["restore", "tests/samples/classroom-v1.db"]])
    expect(await failure(limited, ...args)).toMatch(told("database"));
});

test("a database from a newer release is refused", async () => {
  const data = await scratchData();
  const store = await openStore(data, "claim");
  await sql`insert into kysely_migration values ('9999', '2999-01-01T00:00:00.000Z')`.execute(store.db);
  await store.close();
  expect(await failure(data)).toMatch("A newer Stepwise has used this database. Update Stepwise to open it.");
});

test.skipIf(POSTGRES)("a folder that cannot be used is named, and what is in it is left alone", async () => {
  expect(await failure(classroom.data)).toMatch(
    `${classroom.data.folder}: A classroom server is already using this folder`,
  );
  const { folder } = await scratchData();
  mkdirSync(folder);
  const file = join(folder, "classroom.db");
  const essay = "An essay, and not a database. ".repeat(100);
  writeFileSync(file, essay);
  expect(await failure({ folder })).toBe(`${file}: This is not a classroom's database.\n`);
  expect(await failure({ folder: join(file, "data") })).toMatch("Part of that path is a file");
  expect(readFileSync(file, "utf8")).toBe(essay);
});

test.skipIf(POSTGRES)(
  "the data is its owner's alone, is written through, and is hidden from git",
  async () => {
    const { folder } = classroom.data;
    const files = readdirSync(folder).filter((name) => name !== ".gitignore");
    expect(files).toContain("classroom.db-wal");
    for (const name of [".", ...files])
      expect([name, statSync(join(folder, name)).mode & 0o077]).toEqual([name, 0]);
    expect((await sql`pragma synchronous`.execute(classroom.db)).rows).toEqual([{ synchronous: 2 }]);
    const git = (...args) =>
      execFileSync("git", args, { cwd: dirname(folder), env: { PATH: process.env.PATH }, encoding: "utf8" });
    git("init", "-q");
    expect(git("status", "--porcelain")).toBe("");
  },
);

test("SIGTERM lets a request that is under way finish, and the next start finds it", async () => {
  const { code } = await classroom.makeClass([]);
  const headers = { "Content-Type": "application/json", Expect: "100-continue" };
  const joining = request(`${classroom.url}api/join`, { method: "POST", headers });
  await once(joining, "continue");
  const stopped = classroom.server.stop();
  const [response] = await once(
    joining.end(JSON.stringify({ code, name: "Last", password: PASSWORD })),
    "response",
  );
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/has stopped\.\n$/),
  });
  await classroom.restart();
  await classroom.restart("SIGKILL");
  expect(
    (await classroom.stranger().call("POST sign-in", {}, { code, name: "Last", password: PASSWORD })).name,
  ).toBe("Last");
});
