import { satteri } from "@astrojs/markdown-satteri";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { lazyMonacoStyles } from "./scripts/lazyMonacoStyles.ts";
import { meteredTypeScriptPlugin } from "./scripts/meteredTypeScriptPlugin.ts";
import { pageTemplates } from "./scripts/pageTemplates.ts";
import { relativeSite } from "./scripts/relativeSite.ts";
import { searchIndex } from "./scripts/search/searchIndex.ts";
import { sharedChunks } from "./scripts/sharedChunks.ts";
import { workerChunks } from "./scripts/workerChunks.ts";
import { fencesPlugin } from "./src/node/lessons/fencesPlugin.ts";
import { termsPlugin } from "./src/node/lookup/termsPlugin.ts";

export default defineConfig({
  trailingSlash: "always",
  integrations: [mdx(), preact(), pageTemplates(), relativeSite(), searchIndex()],
  markdown: {
    // Samples highlight themselves, and every other fence is plain text.
    syntaxHighlight: false,
    // A beginner copies what they see, and a curly quote is not a quote to TypeScript.
    processor: satteri({ mdastPlugins: [fencesPlugin, termsPlugin], features: { smartPunctuation: false } }),
  },
  devToolbar: { enabled: false },
  vite: {
    plugins: [lazyMonacoStyles(), meteredTypeScriptPlugin(), sharedChunks()],
    worker: { format: "es", plugins: () => [meteredTypeScriptPlugin(), workerChunks()] },
    // A small style sheet weighs less inside its page than as a file with headers of its own.
    build: { assetsInlineLimit: (file, { length }) => (file.endsWith(".css") ? length < 8000 : undefined) },
  },
});
