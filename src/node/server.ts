import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface RunningSite {
  url: string;
  close(): Promise<void>;
}

/** Serves a built site on loopback. Port 0 picks a free one. */
export async function serveSite(folder: string, port: number): Promise<RunningSite> {
  const server: Server = createServer(sirv(folder, { etag: true }));
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
