import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

/** The suites that `npm test` leaves out. Each sets up what it needs. */
export default defineConfig({
  test: {
    ...everyday.test,
    include: ["tests/**/*.slow.test.ts"],
    exclude: [],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
