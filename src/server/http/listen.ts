import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { unescape as decoded } from "node:querystring";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { InputError } from "../../core/base/inputError.ts";
import { isServedHost } from "./origins.ts";

export interface Address {
  host: string;
  port: number;
  publicUrl?: URL;
}

export interface Listening {
  /** Where it answers on this computer or network, whatever `--url` says. */
  url: string;
  close(): Promise<void>;
}

/** How long requests under way may take to finish, at a stop. */
const GRACE_MS = 5000;
/** Longer than proxies keep an idle connection, so that they never send on one that is being closed. */
const KEEP_ALIVE_MS = 125_000;
/** A whole class may connect in the same instant. */
const BACKLOG = 4096;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

function dispatcher({ host, publicUrl }: Address, api: Hono, site: RequestListener): RequestListener {
  const answerApi = getRequestListener(api.fetch);
  const names = ["localhost", host, hostname(), `${hostname()}.local`, publicUrl?.hostname ?? host].map(
    (name) => name.toLowerCase(),
  );
  const base = publicUrl?.pathname ?? "/";

  return (request, response) => {
    if (!isServedHost(request.headers.host, names)) {
      response.writeHead(421, { "Content-Type": "text/plain", "Cache-Control": "no-store" });
      return void response.end(
        "This classroom server does not know that name. Start it with --url and this address.",
      );
    }
    const { url = "/" } = request;
    if (`${url}/` === base) return void response.writeHead(301, { Location: base }).end();
    request.url = url.startsWith(base) ? url.slice(base.length - 1) : url;
    if (!request.url.startsWith("/api/")) {
      // Exercises may be embedded in an LMS, but no other site may frame the pages that act for an account.
      if (/^\/+classroom\b/i.test(decoded(request.url))) response.setHeader("X-Frame-Options", "SAMEORIGIN");
      return site(request, response);
    }
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    void answerApi(request, response);
  };
}

function cannotListen({ host, port }: Address, error: NodeJS.ErrnoException): Error {
  if (error.code === "EADDRINUSE")
    return new InputError(`Port ${port} is in use. Choose another with --port.`);
  if (error.code === "EACCES")
    return new InputError(`Port ${port} is not allowed. Choose another with --port.`);
  return new InputError(
    `--host ${host} is not an address of this computer (${error.code}). 0.0.0.0 means all of them.`,
  );
}

function stop(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const overdue = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  return new Promise((resolve) =>
    server.close(() => {
      clearInterval(idle);
      clearTimeout(overdue);
      resolve();
    }),
  );
}

export async function listen(address: Address, api: Hono, site: RequestListener): Promise<Listening> {
  const { host, port } = address;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, dispatcher(address, api, site));
  await new Promise<void>((resolve, reject) =>
    server
      .once("error", (error) => reject(cannotListen(address, error)))
      .listen({ host, port, backlog: BACKLOG }, resolve),
  );
  const name = EVERY_ADDRESS.includes(host) ? hostname() : host;
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`,
    close: () => stop(server),
  };
}
