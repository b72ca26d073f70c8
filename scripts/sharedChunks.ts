import type { Plugin } from "vite";

/** Each takes in all that its modules import, apart from what an earlier one has. */
const CHUNKS = {
  page: [
    /node_modules\/(@astrojs\/|@)?preact|preload-helper/,
    /src\/web\/(ui\/href\.ts|lesson\/progress\/(useProgress|Stairs|LessonStatus)\.ts)/,
    /src\/core\/base\/words\.ts/,
    // Pages with no editor, such as the search, need it too.
    /src\/web\/ui\/loadError\.ts/,
  ],
  workbench: [
    /src\/web\/(workbench\/(Workbench|Scratchpad|Player)|lesson\/planPanel\/Panel)\.tsx/,
    /src\/(web\/workbench\/activity\/(Frame|saved|useJob|pageEngine)|core\/lessons\/activities\/quotes)\.ts/,
  ],
};

const NO_STYLE = "\0no-style";

/**
 * Left alone, the bundler cuts what every lesson needs into some forty files of a few hundred bytes. They
 * compress badly, their headers weigh as much as they do, and each level of imports costs a round trip.
 */
export function sharedChunks(): Plugin {
  const groups = Object.entries(CHUNKS).map(([name, patterns], index, all) => ({
    name,
    test: (id: string): boolean =>
      patterns.some((pattern) => pattern.test(id.replaceAll("\\", "/"))) && !/devtools|debug/.test(id),
    priority: all.length - index,
  }));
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
