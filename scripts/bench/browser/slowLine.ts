/** A slow line in front of a server. DevTools' own throttling does not reach a worker's downloads. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** A class of 25 who share 50 Mbit/s. */
export const LINE = { bytesPerSecond: 2_000_000 / 8, roundTripMs: 40 };
/** Connections take turns, this many bytes at a time. */
const BURST = 4096;

export interface SlowLine {
  url: string;
  bytesSent(): number;
  close(): void;
}

export async function slowLineTo(url: string): Promise<SlowLine> {
  const sockets: Socket[] = [];
  let freeAt = 0;
  let sent = 0;

  async function carry(from: Socket, to: Socket): Promise<void> {
    for await (const data of from as AsyncIterable<Buffer>) {
      for (let at = 0; at < data.length && !to.destroyed; at += BURST) {
        const burst = data.subarray(at, at + BURST);
        freeAt = Math.max(freeAt, performance.now()) + (1000 * burst.length) / LINE.bytesPerSecond;
        await pause(Math.max(0, freeAt - performance.now()));
        sent += burst.length;
        to.write(burst);
      }
    }
  }

  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect(Number(new URL(url).port), "127.0.0.1");
    sockets.push(browser, site);
    const hangUp = (): void => void [browser.destroy(), site.destroy()];
    browser.on("data", (data) => setTimeout(() => site.write(data), LINE.roundTripMs));
    browser.on("close", hangUp).on("error", hangUp);
    carry(site, browser).then(hangUp, hangUp);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytesSent: () => sent,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
