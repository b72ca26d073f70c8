import { hostname } from "node:os";
import { unescape as decoded } from "node:querystring";
import { Hono } from "hono";
import { isServedHost } from "./origins.ts";

/** The API and the site as one app. With `publicUrl`, it answers both under that path and at the root. */
export function classroomApp(api: Hono, site: Hono, host: string, publicUrl?: URL): Hono {
  const names = ["localhost", host, hostname(), `${hostname()}.local`, publicUrl?.hostname ?? host].map(
    (name) => name.toLowerCase(),
  );
  const base = publicUrl?.pathname ?? "/";
  function getPath({ url }: Request): string {
    const { pathname } = new URL(url);
    return pathname.startsWith(base) ? pathname.slice(base.length - 1) : pathname;
  }

  return new Hono({ getPath })
    .use(async (http, next) => {
      if (!isServedHost(http.req.header("Host"), names))
        return http.text(
          "This classroom server does not know that name. Start it with --url and this address.",
          421,
          { "Cache-Control": "no-store" },
        );
      const { pathname, search } = new URL(http.req.url);
      if (`${pathname}${search}/` === base) return http.redirect(base, 301);
      // Exercises may be embedded in an LMS, but no other site may frame the pages that act for an account.
      if (/^\/+classroom\b/i.test(decoded(http.req.path))) http.header("X-Frame-Options", "SAMEORIGIN");
      return next();
    })
    .route("/", api)
    .route("/", site);
}
