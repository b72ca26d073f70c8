import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { nodeOf } from "../../scripts/nodeOf.ts";
import { ROOT } from "../../src/node/paths.ts";

const PATH = (process.env.PATH ?? "").split(delimiter);

/** A user's terminal in `cwd`, whose `node` is this major version, and which knows nothing of the test run. */
export function terminal(major: number, cwd: string) {
  const ofTheRun =
    /^(npm_(?!config_(registry|cache|userconfig)$)|INIT_CWD|NODE(_ENV|_PATH)?$|VITEST|TEST$|STEPWISE_|DATABASE_URL|BASE_URL|MODE|DEV$|PROD$|SSR$)/;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ofTheRun.test(name))),
    PATH: [dirname(nodeOf(major)), ...PATH.filter((folder) => !folder.includes("node_modules"))].join(
      delimiter,
    ),
  };

  const attempt = (program: string, ...args: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
      execFile(program, args, { cwd, env, maxBuffer: 1e8 }, (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      ),
    );

  async function run(program: string, ...args: string[]) {
    const result = await attempt(program, ...args);
    if (result.status === 0) return result;
    throw new Error(`${program} ${args.join(" ")} gave ${result.status}:\n${result.stdout}${result.stderr}`);
  }

  /** Starts a server for the rest of the test, and gives the first address that it prints. */
  async function serve(program: string, ...args: string[]) {
    const server = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
    const ended = once(server, "exit");
    onTestFinished(async () => {
      server.kill();
      await ended;
    });
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\S+\//.exec(line);
      if (address) return address[0];
    }
    throw new Error("The server ended without giving its address.");
  }

  return { attempt, run, serve };
}

/** Makes a repository whose one commit is the working tree as it is now, with changes not yet committed. */
export function commitWorkingTree(folder: string): void {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  for (const path of `${listed}`.split("\0"))
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path));
  // A hook that runs the tests would otherwise point these commands at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false", "gc.auto=0"];
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "The working tree"],
  ])
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: folder, env });
}

const LINKED = /\b(?:href|src|component-url|renderer-url)="([^"#:]+)"/g;
/** Scripts and styles name each other, the workers, the wasm and the fonts by these hashed names. */
const HASHED = /(?:_astro\/|["'`(]\.\/|URL\(["'`])([\w.-]+[.-][\w-]{8}\.(?:js|css|wasm|woff2))/g;

/** Fetches these paths of a site, and every asset that they lead to. Gives each path's status. */
export async function fetchWithAssets(site: string, paths: string[]): Promise<Map<string, number>> {
  const statuses = new Map<string, number>();
  const queue = new Set(paths.map((path) => site + path));
  for (const address of queue) {
    const response = await fetch(address, { headers: { "Accept-Encoding": "identity" } });
    const text = Buffer.from(await response.arrayBuffer()).toString("latin1");
    statuses.set(address.slice(site.length), response.status);
    if (!response.ok || !/(\/|\.html|\.js|\.css)$/.test(address)) continue;
    for (const [, name] of text.matchAll(HASHED)) queue.add(`${site}_astro/${name}`);
    if (/(\/|\.html)$/.test(address))
      for (const [, link] of text.matchAll(LINKED))
        if (/\.\w+$/.test(link)) queue.add(new URL(link, address).href);
  }
  return statuses;
}
