import { dirname, resolve } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "\0monaco-style:";
// An id that ended in .css would be taken for a style sheet again.
const SUFFIX = ".js";

/**
 * Astro links every style sheet that a page could come to need from its head, where Monaco's would hold up the
 * first paint, on phones too. This turns each into a script that adds it when Monaco itself arrives.
 */
export function lazyMonacoStyles(): Plugin {
  return {
    name: "lazy-monaco-styles",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^\..*\.css$/ },
      handler(id, importer) {
        if (!importer?.includes("/node_modules/monaco-editor/")) return undefined;
        return PREFIX + resolve(dirname(importer), id) + SUFFIX;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler(id) {
        const file = id.slice(PREFIX.length, -SUFFIX.length);
        return `import css from ${JSON.stringify(`${file}?inline`)};
          document.head.appendChild(document.createElement("style")).textContent = css;`;
      },
    },
  };
}
