import type { Checks } from "../checks/api.ts";
import { judge } from "../checks/judge.ts";
import { loadChecks } from "../checks/load.ts";
import { faultReport, type Report } from "../checks/report.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import type { Compile } from "../sandbox/types.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";

/** Never rejects: what goes wrong on the checker's side is a report with the verdict `fault`. */
export type Checker = (pack: Pack, source: string) => Promise<Report>;

export async function createChecker(engine: WebAssembly.Module, compile: Compile): Promise<Checker> {
  const sandboxes = { learner: await createSandbox(engine), reference: await createSandbox(engine) };
  const loaded = new Map<string, Checks>();

  return async (pack, source) => {
    const { id, hash, functionName, helpers, solution, mistakes } = pack;
    if (pack.version !== PACK_VERSION)
      return faultReport(id, "This exercise is from another release. Reload the page.");
    try {
      const checks = loaded.get(hash) ?? loadChecks(pack.checks);
      loaded.set(hash, checks);
      return judge(
        { id, functionName, helpers, reference: solution.program, checks, mistakes },
        await compile(source),
        sandboxes,
      );
    } catch (error) {
      return faultReport(id, error instanceof Error ? error.message : String(error));
    }
  };
}
