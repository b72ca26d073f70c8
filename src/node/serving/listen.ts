/** Puts a Hono app on a port, for `serve` and for the classroom. */
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { InputError } from "../../core/base/inputError.ts";

export interface Address {
  host: string;
  port: number;
}

export interface Listening {
  /** Where it answers on this computer or network, whatever `--url` says. */
  url: string;
  close(): Promise<void>;
}

/** Longer than proxies keep an idle connection, so that they never send on one that is being closed. */
const KEEP_ALIVE_MS = 125_000;
/** A whole class may connect in the same instant. */
const BACKLOG = 4096;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** No route and no file has this address. */
const NOWHERE = "http://localhost/%";

export function listenerFor(app: Hono): RequestListener {
  return (request, response) => {
    // Hono makes no URL of a malformed host or path, such as `/a\b`. The app must still word the refusal.
    const errorHandler = (): Response | Promise<Response> =>
      app.request(NOWHERE, { headers: { Host: request.headers.host ?? "" } });
    void getRequestListener(app.fetch, { hostname: "localhost", errorHandler })(request, response);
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

async function stop(server: Server, graceMs: number): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const overdue = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(overdue);
}

/** Port 0 picks a free one. At a stop, requests that are under way get `graceMs` to finish. */
export async function listen(app: Hono, address: Address, graceMs = 0): Promise<Listening> {
  const { host, port } = address;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listenerFor(app));
  await new Promise<void>((resolve, reject) =>
    server
      .once("error", (error) => reject(cannotListen(address, error)))
      .listen({ host, port, backlog: BACKLOG }, resolve),
  );
  const name = EVERY_ADDRESS.includes(host) ? hostname() : host;
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`,
    close: () => stop(server, graceMs),
  };
}
