import * as api from "./api.ts";

const MOST_EFFORT = 10;
/** The bundle's name in a stack trace, and the lines that `new Function` puts above it. */
const BUNDLE = { name: "stepwise-checks", linesAbove: 2 };

/** The lines of a bundle that an error passed through, the innermost first. */
export function bundleLinesIn(error: unknown): number[] {
  const stack = (error instanceof Error && error.stack) || "";
  const frames = stack.matchAll(new RegExp(`${BUNDLE.name}:(\\d+)`, "g"));
  return [...frames].map(([, line]) => Number(line) - BUNDLE.linesAbove);
}

/** Evaluates a bundled `checks.ts`. It runs on the host, so it must only ever come from a trusted pack. */
export function loadChecks(bundle: string): api.Checks {
  const module: { exports: { default?: Partial<api.Checks> } } = { exports: {} };
  new Function("module", "require", `${bundle}\n//# sourceURL=${BUNDLE.name}`)(module, () => api);
  const { tests, effort = 1, warmUp } = module.exports.default ?? {};
  if (!Array.isArray(tests) || tests.length === 0)
    throw new Error("Checks must have `export default defineChecks([…])`, with at least one test.");
  const stray = tests.findIndex((test) => typeof test?.run !== "function");
  if (stray >= 0) throw new Error(`Item ${stray + 1} in defineChecks is not a test.`);
  if (!(effort >= 1 && effort <= MOST_EFFORT)) throw new Error(`effort must be from 1 to ${MOST_EFFORT}.`);
  const weightless = tests.find(({ weight = 1 }) => !(weight > 0));
  if (weightless) throw new Error(`The weight of "${weightless.name}" must be more than 0.`);
  return { tests, effort, warmUp };
}
