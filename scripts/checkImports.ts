/** Holds `src/` to the table in `.dependency-cruiser.mjs`. */
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cruise, type IReporterOutput } from "dependency-cruiser";
import config from "../.dependency-cruiser.mjs";
import { ROOT } from "../src/node/paths.ts";

const CODE_IN_ASTRO = /^---$(.*?)^---$|<script>(.*?)<\/script>/gms;

/** dependency-cruiser cannot read Astro. It takes `Page.astro.ts` for `Page.astro`, so that holds the page's code. */
function replaceAstroWithCode(folder: string): void {
  for (const name of globSync("**/*.astro", { cwd: folder })) {
    const file = join(folder, name);
    const parts = [...readFileSync(file, "utf8").matchAll(CODE_IN_ASTRO)];
    writeFileSync(`${file}.ts`, parts.map(([, frontmatter, script]) => frontmatter ?? script).join("\n"));
    rmSync(file);
  }
}

/** Checks a copy of the `src/` in `root`. The exit code is the number of imports that are refused. */
export async function checkImports(root: string): Promise<IReporterOutput> {
  const baseDir = mkdtempSync(join(tmpdir(), "stepwise-imports-"));
  try {
    cpSync(join(root, "src"), join(baseDir, "src"), { recursive: true });
    replaceAstroWithCode(baseDir);
    const options = {
      ...config.options,
      baseDir,
      validate: true,
      ruleSet: config,
      outputType: "err",
    } as const;
    return await cruise(["src"], options);
  } finally {
    rmSync(baseDir, { recursive: true, force: true });
  }
}

if (import.meta.main) {
  const { output, exitCode } = await checkImports(ROOT);
  console.log(output);
  process.exitCode = exitCode === 0 ? 0 : 1;
}
