import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

/** What postgres.test.ts runs: the slow classroom tests as well as the others. */
export default defineConfig({
  test: { ...everyday.test, include: ["tests/classroom/*.test.ts"], exclude: [] },
});
