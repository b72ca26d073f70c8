import { realpathSync } from "node:fs";
import { join, normalize } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../src/node/paths.ts";

/** Each takes in all that its modules import, apart from what an earlier one has. Paths are under `src/`. */
const CHUNKS: Record<string, { packages?: RegExp; modules: string[] }> = {
  page: {
    packages: /node_modules[\\/](@astrojs[\\/]|@)?preact(?!.*(devtools|debug))|preload-helper/,
    modules: [
      "web/ui/href.ts",
      "web/ui/isDesktop.ts",
      "core/base/words.ts",
      "core/base/defined.ts",
      // Pages with no editor, such as the search, need it too.
      "web/ui/loadError.ts",
      "web/lesson/progress/useProgress.ts",
      "web/lesson/progress/Stairs.tsx",
      "web/lesson/progress/LessonStatus.tsx",
    ],
  },
  workbench: {
    modules: [
      "web/workbench/Workbench.tsx",
      "web/workbench/Scratchpad.tsx",
      "web/workbench/Player.tsx",
      "web/workbench/activity/Frame.tsx",
      "web/workbench/activity/saved.ts",
      "web/ui/useJob.ts",
      "web/workbench/activity/pageEngine.ts",
      "web/lesson/planPanel/Panel.tsx",
      "core/lessons/activities/quotes.ts",
    ],
  },
};

const NO_STYLE = "\0no-style";

/**
 * Left alone, the bundler cuts what every lesson needs into some forty files of a few hundred bytes. They
 * compress badly, their headers weigh as much as they do, and each level of imports costs a round trip.
 */
export function sharedChunks(): Plugin {
  const groups = Object.entries(CHUNKS).map(([name, { packages, modules }], index, all) => {
    // This throws for a module that has moved, which would otherwise change the chunks without a word.
    const files = new Set(modules.map((path) => realpathSync(join(ROOT, "src", path))));
    return {
      name,
      test: (id: string): boolean => files.has(normalize(id)) || (packages?.test(id) ?? false),
      priority: all.length - index,
    };
  });
  return {
    name: "shared-chunks",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    // A page has its islands' styles from the server's build. Astro would add a shared chunk's a second time,
    // and last, where they would override the page's own.
    resolveId: {
      filter: { id: /^\..*\.css$/ },
      handler: (_, importer) =>
        /src\/web\/(?!offline|classroom\/bar)/.test(importer ?? "") ? NO_STYLE : undefined,
    },
    load: { filter: { id: new RegExp(`^${NO_STYLE}$`) }, handler: () => "" },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
