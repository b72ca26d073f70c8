import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

/** What postgres.slow.test.ts runs: the slow classroom tests as well as the others. */
export default defineConfig({
  test: { ...everyday.test, include: ["tests/server/*.test.ts"], exclude: ["**/postgres.*"] },
});
