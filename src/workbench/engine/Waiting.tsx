import type { JSX } from "preact";
import { downloadProgress } from "./downloads.ts";

/** Shown while something waits for the engine. It is empty unless a download is the reason. */
export function Waiting(): JSX.Element | null {
  const { quickJs, esbuild } = downloadProgress.value;
  const share = esbuild ?? quickJs;
  if (share === undefined) return null;
  return (
    <label class="wb-download">
      Getting ready. This is slow only the first time.
      <progress value={share} />
    </label>
  );
}

export function Retry({ message, onRetry }: { message: string; onRetry(): void }): JSX.Element {
  return (
    <div class="wb-retry" role="alert">
      <span>{message}</span>
      <button type="button" class="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}
