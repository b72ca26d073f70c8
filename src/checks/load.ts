import * as api from "./api.ts";

const MOST_EFFORT = 10;

/** Evaluates a bundled `checks.ts`. It runs on the host, so it must only ever come from a trusted pack. */
export function loadChecks(bundle: string): api.Checks {
  const module: { exports: { default?: Partial<api.Checks> } } = { exports: {} };
  new Function("module", "require", bundle)(module, () => api);
  const { tests, effort = 1, warmUp } = module.exports.default ?? {};
  if (!tests?.length)
    throw new Error("checks.ts must have `export default defineChecks([…])`, with at least one test.");
  if (!(effort >= 1 && effort <= MOST_EFFORT)) throw new Error(`effort must be from 1 to ${MOST_EFFORT}.`);
  const weightless = tests.find(({ weight = 1 }) => !(weight > 0));
  if (weightless) throw new Error(`The weight of "${weightless.name}" must be more than 0.`);
  return { tests, effort, warmUp };
}
