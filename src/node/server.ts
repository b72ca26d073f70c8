import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type Context, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { type Body, bodyOf, fileBodies } from "./serving/bodies.ts";
import { encodingFor, isCompressible } from "./serving/compress.ts";
import { type Listening, listen } from "./serving/listen.ts";

/** Pages and JSON, by their paths in a site, such as `labs/lab-6/index.html`. */
export type SiteFiles = ReadonlyMap<string, string>;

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

async function send(http: Context, status: 200 | 404, file: string, body: Body): Promise<Response> {
  // Astro puts a hash of the contents in these files' names.
  const immutable = file.startsWith("_astro/");
  const headers: Record<string, string> = {
    "Cache-Control": immutable ? "public, max-age=31536000, immutable" : "no-cache",
    "Content-Type": getMimeType(file) ?? "application/octet-stream",
    "X-Content-Type-Options": "nosniff",
    Vary: "Accept-Encoding",
  };
  if (status === 200 && !immutable) {
    headers.ETag = body.etag;
    if (http.req.header("If-None-Match") === body.etag) return http.body(null, 304, headers);
  }
  const encoding = isCompressible(file) ? encodingFor(http.req.header("Accept-Encoding")) : undefined;
  const bytes = await body.encoded(encoding);
  if (encoding) headers["Content-Encoding"] = encoding;
  headers["Content-Length"] = String(bytes.length);
  return http.body(bytes as Uint8Array<ArrayBuffer>, status, headers);
}

/** Answers every request, compressed: from `added`, else from the built site in `folder`, else with a 404. */
export function siteApp(folder: string, added: SiteFiles = new Map()): Hono {
  const addedBodies = new Map([...added].map(([file, text]) => [file, bodyOf(Buffer.from(text))]));
  const onDisk = fileBodies();
  const find = async (file: string): Promise<Body | undefined> =>
    addedBodies.get(file) ?? onDisk(join(folder, file));

  /** A page's addresses are relative, so a page asked for without its last slash must be sent on. */
  function withSlash(url: string): string | undefined {
    const [, path, query = ""] = /^((?:\/[\w%-]+)+)(\?[\w%&=.-]*)?$/.exec(url) ?? [];
    if (!path) return undefined;
    const page = fileAt(`${path}/`);
    const isPage = (page && added.has(page)) || existsSync(join(folder, path, "index.html"));
    return isPage ? `${basename(path)}/${query}` : undefined;
  }

  // Hono's default path has some of its escapes decoded, and `fileAt` must decode each exactly once.
  return new Hono({ getPath: ({ url }) => new URL(url).pathname })
    .all("*", async (http) => {
      const address = withSlash(http.req.path + new URL(http.req.url).search);
      if (address) return http.redirect(address, 301);
      const file = fileAt(http.req.path);
      const body = file && (await find(file));
      if (body) return send(http, 200, file, body);
      return send(http, 404, "404.html", (await find("404.html")) ?? NOT_FOUND);
    })
    .onError((_, http) => http.body(null, 500, { "Cache-Control": "no-store" }));
}

/** Serves a built site on loopback. */
export function serveSite(folder: string, port: number, added?: SiteFiles): Promise<Listening> {
  return listen(siteApp(folder, added), { host: "127.0.0.1", port });
}
