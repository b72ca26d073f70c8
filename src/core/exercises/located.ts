/** Loads a pack's checks so that whatever they throw names the author's file and line. */

import { messageOf } from "../base/messageOf.ts";
import type { Checks, Test } from "../checks/api.ts";
import { checksOfCases } from "../checks/cases.ts";
import { Failure } from "../checks/failure.ts";
import { bundleLinesIn, loadChecks } from "../checks/load.ts";
import { functionNameOf, type Origin, type Pack } from "./pack.ts";

function load(bundle: string, origin: Origin | undefined, solutionFile: string | undefined): Checks {
  function locationOf(error: unknown, test?: Test): string {
    const inSolution = error instanceof Error && error.cause instanceof Failure && error.cause.evidence.line;
    if (inSolution && solutionFile) return `${solutionFile}:${inSolution}: `;
    if (!origin) return "";
    // A test such as `examples` has no author's code on the stack, so the line that names it is used.
    const named = test
      ? bundle.split("\n").findIndex((line) => line.includes(JSON.stringify(test.name)))
      : -1;
    const [location = origin.file] = [...bundleLinesIn(error), named + 1].flatMap(
      (line) => origin.lines[line] ?? [],
    );
    return `${location}: `;
  }

  function located(test: Test): Test {
    const run: Test["run"] = (tester, functionName) => {
      try {
        return test.run(tester, functionName);
      } catch (error) {
        if (error instanceof Failure) throw error;
        throw new Error(
          `${locationOf(error, test)}The test "${test.name}" threw an error: ${messageOf(error)}`,
        );
      }
    };
    return { ...test, run };
  }

  if (bundle === "") return { tests: [] };
  try {
    const checks = loadChecks(bundle);
    return { ...checks, tests: checks.tests.map(located) };
  } catch (error) {
    throw new Error(locationOf(error) + messageOf(error));
  }
}

/** The exercise's tests, and then any private ones. */
export function checksOf(pack: Pack): Checks {
  const { checks, privateChecks, origins } = pack;
  const open =
    checks.kind === "code"
      ? load(checks.bundle, origins?.checks, origins?.solution)
      : checksOfCases(checks.data, functionNameOf(pack));
  if (privateChecks === undefined) return open;
  const added = load(privateChecks, origins?.privateChecks, origins?.solution).tests;
  return { ...open, tests: [...open.tests, ...added.map((test) => ({ ...test, private: true as const }))] };
}
