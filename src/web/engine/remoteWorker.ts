import { type Remote, wrap } from "comlink";
import { loadError } from "../ui/loadError.ts";

/** Settles as the work does, or rejects as soon as the signal is aborted. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** One worker, from its start to its end. */
export interface RemoteWorker<Api> {
  remote: Remote<Api>;
  /** Aborted once the worker has ended. Calls to it then never settle, so make them `abortable` by this. */
  closed: AbortSignal;
  close(reason?: unknown): void;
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
  const fail = (cause: unknown): Promise<void> => loadError(cause).then(close);
  worker.addEventListener("error", fail);
  return { remote: wrap<Api>(worker), closed: life.signal, close, fail };
}
