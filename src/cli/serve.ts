import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { SITE_DIR } from "../node/paths.ts";
import { serveSite } from "../node/server.ts";
import { UsageError } from "./exit.ts";
import { wholeNumberUpTo } from "./options.ts";

const DEFAULT_PORT = 4321;
const HIGHEST_PORT = 65_535;

async function serve({ port }: { port: number }): Promise<void> {
  if (!existsSync(join(SITE_DIR, "index.html")))
    throw new UsageError('The site is not built. Run "npm run build".');
  try {
    const { url } = await serveSite(SITE_DIR, port);
    console.log(`Stepwise is at ${url} (Ctrl+C stops it)`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    throw new UsageError(
      `Port ${port} is ${code === "EACCES" ? "not allowed" : "in use"}. Choose another with --port.`,
    );
  }
}

export const serveCommand: Command = new Command("serve")
  .description("serve the site on this computer")
  .option("--port <n>", "the port; 0 picks a free one", wholeNumberUpTo(HIGHEST_PORT), DEFAULT_PORT)
  .action(serve);
