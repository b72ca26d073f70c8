import { join } from "node:path";
import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";
/** Inside the checkout, so that the copy finds node_modules. */
const WITHOUT_SITE = join(import.meta.dirname, "test-results", `package-${process.pid}`);

/** Each project builds only what it needs, and only when one of its files is to be run. */
const PROJECTS = {
  unit: "tests/{core,node,server,cli,web,scripts,support}",
  content: "tests/content",
  browser: "tests/e2e",
};

/** `--mode heavy` runs the slow files and no others. Most of them use the built site, whatever their folder. */
export default defineConfig(({ mode }) => {
  const isHeavy = mode === "heavy";
  // These only catch a hang. No test asserts a time.
  const timeout = isHeavy ? 900_000 : 180_000;
  const projects = Object.entries(PROJECTS).map(([name, folder]) => ({
    test: {
      name,
      include: [`${folder}/${isHeavy ? SLOW : "**/*.test.ts"}`],
      exclude: isHeavy ? [] : [SLOW],
      globalSetup: `tests/support/setup/${isHeavy && name === "unit" ? "browser" : name}.ts`,
      env: name === "unit" && !isHeavy ? { STEPWISE_TEST_PACKAGE: WITHOUT_SITE } : {},
      testTimeout: timeout,
      hookTimeout: timeout,
      expect: { poll: { timeout: 60_000 } },
    },
  }));
  return { test: { projects, maxWorkers: 2 } };
});
