import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { TEMPLATES_DIR } from "../src/node/paths.ts";
import { SLOTS } from "../src/node/site/slots.ts";
import { pageAtRoot } from "../src/web/ui/siteRoot.ts";

/** Moves the pages of `src/pages/templates/` out of the site. It must come before `relativeSite`. */
export function pageTemplates(): AstroIntegration {
  return {
    name: "page-templates",
    hooks: {
      "astro:build:done": ({ dir }) => {
        const built = join(fileURLToPath(dir), "templates");
        rmSync(TEMPLATES_DIR, { recursive: true, force: true });
        for (const name of readdirSync(built)) {
          const page = readFileSync(join(built, name, "index.html"), "utf8");
          mkdirSync(join(TEMPLATES_DIR, name), { recursive: true });
          writeFileSync(join(TEMPLATES_DIR, name, "index.html"), pageAtRoot(page, SLOTS.root));
        }
        rmSync(built, { recursive: true });
      },
    },
  };
}
