/** A real PostgreSQL on loopback, for tests and benchmarks, with its data in a temporary folder. */
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../src/node/paths.ts";
import { freePort } from "./freePort.ts";
import { installByApt, onPath } from "./systemPackages.ts";

const DEBIAN = "/usr/lib/postgresql";
const CONDA = join(ROOT, ".tools", "postgresql");

export interface Postgres {
  url: string;
  stop(): Promise<void>;
}

function findPrograms(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, "bin")) : [];
  const server = [
    onPath(["postgres"]),
    ...[...debian, join(CONDA, "bin")].map((bin) => join(bin, "postgres")),
  ]
    .filter((path) => path !== undefined)
    .find(existsSync);
  return server && dirname(realpathSync(server));
}

/** The folder of PostgreSQL's programs: from PATH, then Debian's package, then conda-forge's. */
function findOrInstallPrograms(): string {
  if (!findPrograms() && !installByApt("postgresql") && onPath(["micromamba"]))
    execFileSync("micromamba", ["create", "-y", "-p", CONDA, "-c", "conda-forge", "postgresql"], {
      stdio: "inherit",
    });
  const found = findPrograms();
  if (!found) throw new Error("PostgreSQL is needed. Install it, and put its `postgres` on PATH.");
  return found;
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function startPostgres(): Promise<Postgres> {
  const programs = findOrInstallPrograms();
  const folder = mkdtempSync(join(tmpdir(), "stepwise-postgres-"));
  const [data, passwordFile, password] = [join(folder, "data"), join(folder, "password"), randomUUID()];
  writeFileSync(passwordFile, password, { mode: 0o644 });
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const setUp = [
    "-U",
    "stepwise",
    "-A",
    "scram-sha-256",
    "--pwfile",
    passwordFile,
    "-E",
    "UTF8",
    "--no-sync",
  ];
  execFileSync(join(programs, "initdb"), ["-D", data, ...setUp], options);

  const port = await freePort();
  const server = spawn(
    join(programs, "postgres"),
    ["-D", data, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""],
    {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const ended = once(server, "exit").then(() => rmSync(folder, { recursive: true, force: true }));
  await new Promise<void>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (text: Buffer) => {
      log = `${log}${text}`.slice(-10_000);
      if (log.includes("ready to accept connections")) resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });
  return {
    url: `postgres://stepwise:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      server.kill("SIGINT");
      await ended;
    },
  };
}
