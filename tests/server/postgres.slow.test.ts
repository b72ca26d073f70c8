import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../scripts/postgres.ts";
import { ROOT } from "../../src/node/paths.ts";

test("every classroom test passes on a real PostgreSQL too", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const outside = Object.entries(process.env).filter(([name]) => !name.startsWith("VITEST"));
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "tests/server/postgres.config.ts"];
  const run = spawn(process.execPath, vitest, {
    cwd: ROOT,
    env: { ...Object.fromEntries(outside), STEPWISE_TEST_DATABASE_URL: postgres.url },
    stdio: "inherit",
  });
  expect(await once(run, "exit")).toEqual([0, null]);
});
