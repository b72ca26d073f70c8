import type { Plugin } from "vite";
import { meteredTypeScript } from "../src/node/meteredTypeScript.ts";

const ID = "\0metered-typescript";

/** Gives the browser's workers the same metered TypeScript that Node loads. */
export function meteredTypeScriptPlugin(): Plugin {
  return {
    name: "metered-typescript",
    enforce: "pre",
    resolveId: {
      filter: { id: /^typescript$/ },
      handler: (_id, importer) => (importer?.includes("/src/web/") ? ID : undefined),
    },
    load: {
      filter: { id: new RegExp(`^${ID}$`) },
      handler: () => `const loaded = { exports: {} };
        (function (module, require) {${meteredTypeScript()}\n})(loaded);
        export default loaded.exports;`,
    },
  };
}
