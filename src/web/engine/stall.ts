import { withWatchdog } from "../../core/base/watchdog.ts";

/** A download that brings nothing for this long has failed. */
export const STALL_MS = 30_000;

/** `download` must fetch with `signal`, and pipe the body through `counter`. */
export function unlessStalled<T>(
  download: (signal: AbortSignal, counter: TransformStream<Uint8Array, Uint8Array>) => Promise<T>,
  onBytes?: (soFar: number) => void,
): Promise<T> {
  return withWatchdog(STALL_MS / 1000, (stalled, restart) => {
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream): void {
        restart();
        bytes += chunk.length;
        onBytes?.(bytes);
        stream.enqueue(chunk);
      },
    });
    return download(stalled, counter);
  });
}
