/** Runs the real `stepwise classroom`. It does not need Vitest, so a benchmark can use it too. */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { COMMAND } from "./package.ts";

/** A PostgreSQL on which the tests may create databases. Without it, they use SQLite. */
export const POSTGRES = process.env.STEPWISE_TEST_DATABASE_URL;

export interface Data {
  folder: string;
  databaseUrl?: string;
  remove(): Promise<void>;
}

export async function administer(server: string | undefined, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Somewhere empty for a classroom's data. */
export async function freshData(onPostgres = Boolean(POSTGRES), server = POSTGRES): Promise<Data> {
  const parent = mkdtempSync(join(tmpdir(), "stepwise-classroom-"));
  const name = `stepwise_${randomUUID().replaceAll("-", "")}`;
  if (onPostgres) await administer(server, `create database ${name} encoding 'UTF8' template template0`);
  return {
    folder: join(parent, "data"),
    databaseUrl: onPostgres ? Object.assign(new URL(server ?? ""), { pathname: name }).href : undefined,
    async remove() {
      rmSync(parent, { recursive: true, force: true });
      if (onPostgres) await administer(server, `drop database ${name} with (force)`);
    },
  };
}

/** Has PostgreSQL run this PL/pgSQL statement before it creates any table. */
export function beforeEachNewTable({ databaseUrl }: Data, statement: string): Promise<void> {
  return administer(
    databaseUrl,
    `create function before_new_table() returns event_trigger language plpgsql as $$ begin ${statement}; end $$;
     create event trigger before_new_table on ddl_command_start when tag in ('CREATE TABLE')
       execute function before_new_table()`,
  );
}

/** Runs `stepwise classroom` with these arguments, on the oldest Node at hand. */
export function spawnClassroom(data: Omit<Data, "remove">, args: string[], env: NodeJS.ProcessEnv = {}) {
  const node = process.env.STEPWISE_SYSTEM_NODE ?? process.execPath;
  const child = spawn(node, [COMMAND, "classroom", "--data", data.folder, ...args], {
    env: { ...process.env, DATABASE_URL: data.databaseUrl ?? "", ...env },
  });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status: status as number | null, ...printed }));
  return { child, printed, ended };
}

/** Starts a server on a free port, unless `args` names one. */
export async function startServer(data: Data, args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const { child, printed, ended } = spawnClassroom(data, ["--port", "0", ...args], env);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", () => printed.stdout.includes("Its data is in") && resolve());
    ended.then(({ stderr }) => reject(new Error(`The classroom did not start: ${stderr}`)));
  });
  const [, url = ""] =
    /listening at (\S+)/.exec(printed.stdout) ?? /is at (\S+\/)classroom\//.exec(printed.stdout) ?? [];
  return {
    url,
    pid: child.pid,
    printed,
    /** The first instructor's link and its token, if one was printed. */
    firstLink: /\S+#pass=\S+/.exec(printed.stdout)?.[0],
    firstToken: /#pass=(\S+)/.exec(printed.stdout)?.[1] ?? "",
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
