import { type Remote, wrap } from "comlink";
import { abortable } from "../../core/base/watchdog.ts";
import { loadError } from "../ui/loadError.ts";

/** Why a worker was closed after a call that failed or took too long. Whoever waited for it can start another. */
export class Replaced extends Error {}

/** One worker, from its start to its end. */
export interface RemoteWorker<Api> {
  remote: Remote<Api>;
  /** Aborted once the worker has ended. Calls to it then never settle, so make them `abortable` by this. */
  closed: AbortSignal;
  close(reason?: unknown): void;
  /** Awaits a call. If that fails or is `overdue`, the worker can no longer be trusted, and is closed. */
  watch<T>(call: Promise<T>, overdue: AbortSignal): Promise<T>;
  /** Closes it with the `LoadError` for this cause. */
  fail(cause: unknown): Promise<void>;
}

/** The caller writes `new Worker(new URL(…))` itself, since that is how the bundler finds a worker's script. */
export function remoteWorker<Api>(worker: Worker): RemoteWorker<Api> {
  const life = new AbortController();
  function close(reason?: unknown): void {
    worker.terminate();
    life.abort(reason);
  }
  async function watch<T>(call: Promise<T>, overdue: AbortSignal): Promise<T> {
    try {
      return await abortable(abortable(call, life.signal), overdue);
    } catch (error) {
      close(new Replaced());
      throw error;
    }
  }
  const fail = (cause: unknown): Promise<void> => loadError(cause).then(close);
  worker.addEventListener("error", fail);
  return { remote: wrap<Api>(worker), closed: life.signal, close, watch, fail };
}
