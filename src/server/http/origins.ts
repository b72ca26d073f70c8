/** Keeps other sites' pages from using a visitor's browser against this server. */
import { isIP } from "node:net";
import type { HonoRequest } from "hono";
import { Refused } from "./refusal.ts";

/** DNS rebinding needs a name that the attacker owns, so any plain address is safe. */
export function isServedHost(host: string | undefined, names: readonly string[]): boolean {
  const name = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?$/i.exec(host ?? "");
  const bare = (name?.[1] ?? name?.[2] ?? "").toLowerCase();
  return isIP(bare) !== 0 || names.includes(bare);
}

/** A browser sends the origin of every write. A client that sends none is a script, with no visitor's cookie. */
export function requireSameOrigin(request: HonoRequest, publicUrl?: URL): void {
  if (request.method === "GET" || request.method === "HEAD") return;
  const origin = request.header("Origin");
  const trusted = [publicUrl?.origin];
  // Under https, a page on plain http could be anyone's on the network.
  if (publicUrl?.protocol !== "https:") trusted.push(`http://${request.header("Host")}`);
  const allowed =
    origin === undefined
      ? (request.header("Sec-Fetch-Site") ?? "same-origin") === "same-origin"
      : trusted.includes(origin);
  if (allowed) return;
  const remedy = publicUrl
    ? `Use ${publicUrl.href}`
    : "Behind a proxy, the server must be started with --url.";
  throw new Refused(403, `This request came from another site, so it was refused. ${remedy}`);
}
