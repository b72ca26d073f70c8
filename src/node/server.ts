import { createReadStream, existsSync } from "node:fs";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join, sep } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";

/** Pages and JSON, by their paths in a site, such as `labs/lab-6/index.html`. */
export type SiteFiles = ReadonlyMap<string, string>;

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

/** The file that an address asks for. Undefined when its escapes are broken. */
function fileAt(path: string): string | undefined {
  try {
    return decodeURIComponent(path).replace(/\/$/, "/index.html").slice(1);
  } catch {
    return undefined;
  }
}

function sendAdded(response: ServerResponse, file: string, contents: string): void {
  setHeaders(response, file);
  const type = file.endsWith(".json") ? "application/json" : "text/html";
  response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(contents);
}

/** Answers every request, compressed: from `added`, else from the built site in `folder`, else with a 404. */
export function siteHandler(folder: string, added: SiteFiles = new Map()): RequestListener {
  const compress = compression({ brotli: true, level: 5, mimes: /text|javascript|json|xml|wasm/ });
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const notFound = (response: ServerResponse): void => {
    const page = join(folder, "404.html");
    response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" });
    if (existsSync(page)) createReadStream(page).pipe(response);
    else response.end("Not found");
  };
  /** A page's addresses are relative, so a page asked for without its last slash must be sent on. */
  function withSlash(url: string): string | undefined {
    const [, path, query = ""] = /^((?:\/[\w%-]+)+)(\?[\w%&=.-]*)?$/.exec(url) ?? [];
    if (!path) return undefined;
    const isPage = added.has(fileAt(`${path}/`) ?? "") || existsSync(join(folder, path, "index.html"));
    return isPage ? `${basename(path)}/${query}` : undefined;
  }

  return (request, response) => {
    const { url = "/" } = request;
    const address = withSlash(url);
    if (address) return void response.writeHead(301, { Location: address }).end();
    const file = fileAt(url.replace(/\?.*/s, "")) ?? "";
    const contents = added.get(file);
    compress(request, response, () => {
      if (contents === undefined) files(request, response, () => notFound(response));
      else sendAdded(response, file, contents);
    });
  };
}

/** Serves a built site on loopback. Port 0 picks a free one. */
export async function serveSite(folder: string, port: number, added?: SiteFiles): Promise<RunningSite> {
  const server = createServer(siteHandler(folder, added));
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
