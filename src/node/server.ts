import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { type Body, bodyOf, fileBodies } from "./serving/bodies.ts";
import { encodingFor, isCompressible } from "./serving/compress.ts";

/** Pages and JSON, by their paths in a site, such as `labs/lab-6/index.html`. */
export type SiteFiles = ReadonlyMap<string, string>;

export interface RunningSite {
  url: string;
  close(): Promise<void>;
}

const NOT_FOUND = bodyOf(Buffer.from("Not found"));

/** The file that an address asks for. Undefined when its escapes are broken or it leads out of the site. */
function fileAt(path: string): string | undefined {
  try {
    const file = decodeURIComponent(path).replace(/\/$/, "/index.html").slice(1);
    return file.split(/[/\\]/).includes("..") ? undefined : file;
  } catch {
    return undefined;
  }
}

async function send(response: ServerResponse, status: number, file: string, body: Body): Promise<void> {
  const { headers } = response.req;
  // Astro puts a hash of the contents in these files' names.
  const immutable = file.startsWith("_astro/");
  response.setHeader("Cache-Control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Vary", "Accept-Encoding");
  if (status === 200 && !immutable) {
    response.setHeader("ETag", body.etag);
    if (headers["if-none-match"] === body.etag) return void response.writeHead(304).end();
  }
  const encoding = isCompressible(file) ? encodingFor(headers["accept-encoding"]) : undefined;
  const bytes = await body.encoded(encoding);
  if (encoding) response.setHeader("Content-Encoding", encoding);
  const type = getMimeType(file) ?? "application/octet-stream";
  response.writeHead(status, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
}

/** Answers every request, compressed: from `added`, else from the built site in `folder`, else with a 404. */
export function siteHandler(folder: string, added: SiteFiles = new Map()): RequestListener {
  const addedBodies = new Map([...added].map(([file, text]) => [file, bodyOf(Buffer.from(text))]));
  const onDisk = fileBodies();
  const find = async (file: string): Promise<Body | undefined> =>
    addedBodies.get(file) ?? onDisk(join(folder, file));

  /** A page's addresses are relative, so a page asked for without its last slash must be sent on. */
  function withSlash(url: string): string | undefined {
    const [, path, query = ""] = /^((?:\/[\w%-]+)+)(\?[\w%&=.-]*)?$/.exec(url) ?? [];
    if (!path) return undefined;
    const isPage = added.has(fileAt(`${path}/`) ?? "") || existsSync(join(folder, path, "index.html"));
    return isPage ? `${basename(path)}/${query}` : undefined;
  }

  async function answer({ url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
    const address = withSlash(url);
    if (address) return void response.writeHead(301, { Location: address }).end();
    const file = fileAt(url.replace(/\?.*/s, "")) ?? "";
    const body = await find(file);
    if (body) await send(response, 200, file, body);
    else await send(response, 404, "404.html", (await find("404.html")) ?? NOT_FOUND);
  }

  return (request, response) => {
    answer(request, response).catch(() => response.writeHead(500, { "Cache-Control": "no-store" }).end());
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
