import { defineConfig } from "vitest/config";

/** What postgres.slow.test.ts runs: every other test of the server, slow or not. It has built the site already. */
export default defineConfig({
  test: {
    include: ["tests/server/*.test.ts"],
    exclude: ["**/postgres.*"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
