import type { Remote } from "comlink";
import { abortable } from "../../../core/base/watchdog.ts";
import { whenLineIsFree } from "../background.ts";
import { type RemoteWorker, remoteWorker } from "../remoteWorker.ts";
import type { Language } from "./worker.ts";

let started: Promise<RemoteWorker<Language>> | undefined;

async function start(): Promise<RemoteWorker<Language>> {
  await whenLineIsFree();
  const worker = remoteWorker<Language>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  worker.closed.addEventListener("abort", () => {
    started = undefined;
  });
  return worker;
}

/** Calls the page's one TypeScript worker. It is started on first use, and again if that fails. */
export async function askLanguage<T>(ask: (service: Remote<Language>) => Promise<T>): Promise<T> {
  started ??= start();
  const { remote, closed } = await started;
  return abortable(ask(remote), closed);
}
