import { runInNewContext } from "node:vm";
import { InputError } from "../../core/base/inputError.ts";
import { firstFailure } from "../../core/checks/report.ts";
import { extensionOf, type Pack, type SolvedPack } from "../../core/exercises/pack.ts";
import { publicPack } from "../../core/exercises/seal.ts";
import { loadTools } from "../tools.ts";

/** Programs are stopped by their fuel. This only catches checks that themselves never end. */
const WATCHDOG_SECONDS = 60;

/** The packs as students may have them. Each is first seen to pass its own solution in that form. */
export async function publishPacks(
  packs: Iterable<SolvedPack>,
  describe: (path: string) => string,
  seconds: number = WATCHDOG_SECONDS,
): Promise<Pack[]> {
  const { recorder, check } = await loadTools();
  const record = recorder();
  const published: Pack[] = [];

  function recordInTime(pack: SolvedPack): ReturnType<typeof record> {
    try {
      // `withWatchdog` cannot interrupt a loop on its own thread, but a script's timeout can.
      return runInNewContext("record(pack)", { record, pack }, { timeout: seconds * 1000 });
    } catch (error) {
      const { code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
      const isEndless = code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const reason = isEndless ? `did not finish in ${seconds} seconds.` : `went wrong. ${message}`;
      throw InputError.at(
        pack.origins?.checks?.file ?? describe(`${pack.id}/checks.ts`),
        `The checks ${reason}`,
      );
    }
  }

  for (const solved of packs) {
    // An unsealed exercise needs no recording, but only this run can stop checks that never end.
    const recording = recordInTime(solved);
    const pack = publicPack(solved, () => recording);
    const report = await check(pack, solved.solution.source);
    if (report.verdict !== "pass") {
      const { name, message } = firstFailure(report) ?? { name: "its checks", message: "" };
      throw InputError.at(
        describe(`${pack.id}/solution${extensionOf(pack)}`),
        `It does not pass “${name}”. ${message}`,
      );
    }
    published.push(pack);
  }
  return published;
}
