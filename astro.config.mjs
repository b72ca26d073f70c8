import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";

export default defineConfig({
  base: process.env.STEPWISE_BASE ?? "/",
  trailingSlash: "always",
  integrations: [mdx(), preact()],
  devToolbar: { enabled: false },
  vite: { worker: { format: "es" } },
});
