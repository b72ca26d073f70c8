import { statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Hono } from "hono";
import { SITE_DIR } from "../../../src/node/paths.ts";
import { siteApp } from "../../../src/node/server.ts";
import type { Encoding } from "../../../src/node/serving/compress.ts";
import { listenerFor } from "../../../src/node/serving/listen.ts";

const isWorker = (path: string): boolean => /\/worker-[^/]+\.js$/.test(path);

/** The downloads that a page starts by itself, before they are needed. Each is known by its address. */
export const DOWNLOADS = {
  engine: (path: string): boolean => /\/engine\.[^/]+\.wasm$/.test(path),
  compiler: (path: string): boolean => /\/esbuild\.[^/]+\.wasm$/.test(path),
  stripper: (path: string): boolean => /\/compilers-[^/]+\.js$/.test(path),
  checker: (path: string): boolean => /\/checker-[^/]+\.js$/.test(path),
  monaco: (path: string): boolean => /\/smartEditor\.[^/]+\.js$/.test(path),
  // Every worker has the same name, but only TypeScript's is this large.
  typeChecker: (path: string): boolean => isWorker(path) && statSync(join(SITE_DIR, path)).size > 1_000_000,
  workers: isWorker,
  packs: (path: string): boolean => path.startsWith("/packs/"),
};
export type Download = keyof typeof DOWNLOADS;

export interface Sent {
  path: string;
  /** As they crossed the wire, with their headers. */
  bytes: number;
}

export interface Meter {
  url: string;
  /** Starts a new count, which fills as files are sent. What is held back is never answered. */
  count(heldBack: readonly Download[]): Sent[];
  close(): Promise<void>;
}

/** Serves the built site as `stepwise serve` does, to a browser that takes only this encoding. */
export async function startMeter(encoding: Encoding): Promise<Meter> {
  const site = siteApp(SITE_DIR);
  const handle = listenerFor(
    new Hono().all("*", ({ req: { raw } }) => {
      raw.headers.set("Accept-Encoding", encoding);
      return site.fetch(raw);
    }),
  );
  let current: { heldBack: readonly Download[]; sent: Sent[] } = { heldBack: [], sent: [] };

  const server = createServer((request, response) => {
    const { url: path = "/", socket } = request;
    const { heldBack, sent } = current;
    if (heldBack.some((download) => DOWNLOADS[download](path))) return;
    const before = socket.bytesWritten;
    response.on("finish", () => sent.push({ path, bytes: socket.bytesWritten - before }));
    handle(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    count(heldBack) {
      current = { heldBack, sent: [] };
      return current.sent;
    },
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

export function totalOf(sent: readonly Sent[]): number {
  return sent.reduce((sum, { bytes }) => sum + bytes, 0);
}
