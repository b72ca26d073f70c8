import { expect, test } from "vitest";
import { checkImports } from "../../scripts/checkImports.ts";
import { scratch } from "../support/command.ts";

const check = (files) =>
  checkImports(
    scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`src/${path}`, text]))).folder,
  );

test("imports that run down the table pass", async () => {
  const { exitCode, output } = await check({
    "pages/index.astro": '---\nimport Card from "../components/Card.astro";\n---\n<Card />',
    "components/Card.astro": '---\nimport "../web/ui/a.ts";\n---\n',
    "web/ui/a.ts": 'import "../../core/base/b.ts";',
    "core/base/b.ts": "",
  });
  expect(output).toContain("4 modules, 3 dependencies");
  expect(exitCode).toBe(0);
});

test.each([
  [
    "a type",
    "row-for-core/base",
    { "core/base/a.ts": 'import type { B } from "../labs/b.ts";', "core/labs/b.ts": "" },
  ],
  ["a lazy import", "row-for-web/ui", { "web/ui/a.ts": 'import("../lab/b.ts");', "web/lab/b.ts": "" }],
  [
    "a component",
    "row-for-web/ui",
    { "web/ui/a.ts": 'import "../../components/B.astro";', "components/B.astro": "" },
  ],
  [
    "Astro's frontmatter",
    "row-for-pages",
    { "pages/[a].astro": '---\nimport "../cli/b.ts";\n---', "cli/b.ts": "" },
  ],
  [
    "Astro's script",
    "row-for-pages",
    { "pages/a.astro": '<script>import "../cli/b.ts";</script>', "cli/b.ts": "" },
  ],
  ["a Node module", "node-module", { "core/base/a.ts": 'import "node:fs";' }],
  ["a build script", "script-or-test", { "cli/a.ts": 'import "../../scripts/b.ts";' }],
  ["a new folder", "has-no-row", { "web/new/a.ts": 'import "../ui/b.ts";', "web/ui/b.ts": "" }],
  [
    "two subfolders that need each other",
    "cycle-between-folders",
    {
      "cli/x/a.ts": 'import "../y/b.ts";',
      "cli/y/b.ts": "",
      "cli/y/c.ts": 'import "../x/d.ts";',
      "cli/x/d.ts": "",
    },
  ],
])("%s is refused", async (_, rule, files) => {
  const { exitCode, output } = await check(files);
  expect(output).toContain(rule);
  expect(exitCode).toBeGreaterThan(0);
});
