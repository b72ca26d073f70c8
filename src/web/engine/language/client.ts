import type { Remote } from "comlink";
import { memoize } from "../../../core/base/memoize.ts";
import { abortable } from "../../../core/base/watchdog.ts";
import { whenLineIsFree } from "../background.ts";
import { type RemoteWorker, remoteWorker } from "../remoteWorker.ts";
import type { Language } from "./worker.ts";

const start = memoize<void, Promise<RemoteWorker<Language>>>(async (_, forget) => {
  await whenLineIsFree();
  const worker = remoteWorker<Language>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  worker.closed.addEventListener("abort", forget);
  return worker;
});

/** Calls the page's one TypeScript worker. It is started on first use, and again if that fails. */
export async function askLanguage<T>(ask: (service: Remote<Language>) => Promise<T>): Promise<T> {
  const { remote, closed } = await start();
  return abortable(ask(remote), closed);
}
