import { createReadStream, existsSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, sep } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";

export interface RunningSite {
  url: string;
  close(): Promise<void>;
}

function setHeaders(response: ServerResponse, path: string): void {
  // Astro puts a hash of the contents in these files' names.
  const immutable = path.replaceAll(sep, "/").includes("/_astro/");
  response.setHeader("Cache-Control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Vary", "Accept-Encoding");
}

/** A page's addresses are relative, so a page asked for without its last slash must be sent on. */
function withSlash(folder: string, url: string): string | undefined {
  const [, path, query = ""] = /^((?:\/[\w-]+)+)(\?[\w%&=.-]*)?$/.exec(url) ?? [];
  return path && existsSync(join(folder, path, "index.html")) ? `${path}/${query}` : undefined;
}

/** Serves a built site on loopback, compressed. Port 0 picks a free one. */
export async function serveSite(folder: string, port: number): Promise<RunningSite> {
  const compress = compression({ brotli: true, level: 5, mimes: /text|javascript|json|xml|wasm/ });
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const notFound = (response: ServerResponse): void => {
    const page = join(folder, "404.html");
    response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" });
    if (existsSync(page)) createReadStream(page).pipe(response);
    else response.end("Not found");
  };
  const server = createServer((request, response) => {
    const address = withSlash(folder, request.url ?? "/");
    if (address) response.writeHead(301, { Location: address }).end();
    else compress(request, response, () => files(request, response, () => notFound(response)));
  });
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
