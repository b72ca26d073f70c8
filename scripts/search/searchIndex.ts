import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { close, createIndex } from "pagefind";
import { nameOf } from "../../src/web/lesson/search/query.ts";
import { lookupPassages, type Passage, pagePassages } from "./passages.ts";

/** Pagefind's own interfaces and worker, which the search page does without. */
const UNUSED = /-ui\.|-highlight\.|-worker\.|wasm\.unknown/;

function orThrow<Reply extends { errors: string[] }>(reply: Reply): Reply {
  if (reply.errors.length > 0) throw new Error(`The search index failed. ${reply.errors.join(" ")}`);
  return reply;
}

/** Each passage is a record of its own, so that a hit leads to the very heading or term. */
async function writeIndex(passages: Passage[], folder: string): Promise<void> {
  const { index } = orThrow(await createIndex({ includeCharacters: "%=<>&|+*", maxFragments: 16 }));
  if (!index) throw new Error("Pagefind made no index.");
  for (const [order, { address, title, section, text, names = [] }] of passages.entries()) {
    const record = {
      url: address,
      content: text,
      language: "en",
      meta: { title },
      // Not in `meta`, whose words are searched too.
      filters: { section: [section], name: [...new Set(names.map(nameOf))] },
      sort: { order: String(order) },
    };
    orThrow(await index.addCustomRecord(record));
  }
  for (const { path, content } of orThrow(await index.getFiles()).files) {
    if (UNUSED.test(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Writes Pagefind's index to `pagefind/` in the built site. */
export function searchIndex(): AstroIntegration {
  return {
    name: "search-index",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        const site = fileURLToPath(dir);
        const pages = globSync("*/*/**/index.html", { cwd: site })
          .sort()
          .flatMap((file) =>
            pagePassages(readFileSync(join(site, file), "utf8"), `${dirname(file).replaceAll("\\", "/")}/`),
          );
        await writeIndex([...(await lookupPassages()), ...pages], join(site, "pagefind")).finally(close);
      },
    },
  };
}
