import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import type { RenderBuiltAssetUrl } from "vite";
import { relativePage } from "../src/web/ui/siteRoot.ts";

// What a page itself links to is left absolute here, and made relative once the page is written.
const renderBuiltUrl: RenderBuiltAssetUrl = (_file, { ssr, hostType }) =>
  ssr && hostType === "js" ? undefined : { relative: true };

/** Makes every address in the built site relative, so that one build works under any base path. */
export function relativeSite(): AstroIntegration {
  return {
    name: "relative-site",
    hooks: {
      "astro:config:setup": ({ updateConfig }) => {
        updateConfig({
          vite: {
            experimental: {
              renderBuiltUrl,
            },
          },
        });
      },
      "astro:build:done": ({ dir }) => {
        const folder = fileURLToPath(dir);
        for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
          const path = join(folder, file);
          const rewrite = (change: (text: string) => string): void =>
            writeFileSync(path, change(readFileSync(path, "utf8")));
          if (file.endsWith(".html")) rewrite((html) => relativePage(html, file.replaceAll(sep, "/")));
          if (file.endsWith(".css")) rewrite((css) => css.replaceAll("url(/_astro/", "url(./"));
        }
      },
    },
  };
}
