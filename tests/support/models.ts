import { readFileSync } from "node:fs";
import { judge } from "../../src/core/checks/judge.ts";
import { Sandbox } from "../../src/core/sandbox/sandbox.ts";
import { ENGINE_FILE } from "../../src/node/paths.ts";
import { compiled } from "./programs.ts";

const engine = await WebAssembly.compile(readFileSync(ENGINE_FILE));
const sandboxes = { learner: new Sandbox(engine), reference: new Sandbox(engine) };

/** Judges a whole program by these tests. `broken` has the message of each test that it fails, by the test's name. */
export async function judged(tests, source: string, failFast = false) {
  const reference = { kind: "recorded", recording: {} } as const;
  const exercise = {
    id: "game",
    kind: "program",
    helpers: [],
    reference,
    checks: { tests },
    failFast,
  } as const;
  const report = judge(exercise, { ok: true, program: await compiled(source) }, sandboxes);
  const failures = report.tests.filter(({ passed, byLuck }) => !passed && !byLuck);
  return {
    ...report,
    failures,
    broken: Object.fromEntries(failures.map(({ name, message }) => [name, message])),
  };
}

/** The source with each edit made. An edit that does not fit is the test's own mistake. */
export function edited(source: string, ...edits: (readonly [from: string, to: string])[]): string {
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The program has no ${from}`);
    return text.replace(from, () => to);
  }, source);
}
