import { expect, test, vi } from "vitest";
import { faultReport } from "../../src/core/checks/report.ts";
import { loadPacks } from "../../src/node/packs.ts";
import work from "../../src/node/pool/worker.ts";
import { loadTools } from "../../src/node/tools.ts";

vi.mock("../../src/node/tools.ts", { spy: true });

test("a thread that only reviews starts no compiler or sandbox, which would slow a cold start", async () => {
  const pack = (await loadPacks()).get("guess/hint");
  const job = { pack, source: "const slip: string = 1;" };

  const reviewed = await work({ ...job, report: faultReport(pack.id, "") });
  expect(reviewed.typeErrors).toHaveLength(1);
  expect(loadTools).not.toHaveBeenCalled();

  expect((await work(job)).report.verdict).toBe("fail");
  expect(loadTools).toHaveBeenCalled();
});
