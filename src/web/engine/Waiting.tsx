import type { JSX } from "preact";
import { storageTrouble } from "../storage/store.ts";
import { Button } from "../ui/Button.tsx";
import { callsAwaitingCompiler } from "./client.ts";
import { downloadProgress } from "./downloads.ts";

/** Shown while something waits for the engine. It is empty unless a download is the reason. */
export function Waiting(): JSX.Element | null {
  const { quickJs, esbuild } = downloadProgress.value;
  const needsCompiler = callsAwaitingCompiler.value > 0;
  const share = quickJs ?? (needsCompiler ? esbuild : undefined);
  if (share === undefined) return null;
  return (
    <label class="wb-download cluster">
      Getting ready{needsCompiler && " to look more closely at your code"}. This is slow only the first time.
      <progress value={share} />
    </label>
  );
}

/** In a console, until the first output. */
export function Starting(): JSX.Element {
  return (
    <div class="wb-aside wb-late">
      Starting…
      <Waiting />
    </div>
  );
}

/** Older browsers remember a script that failed until the page is loaded again. */
let hasRetried = false;

export function Retry({ message, onRetry }: { message: string; onRetry(): void }): JSX.Element {
  function retry(): void {
    hasRetried = true;
    onRetry();
  }
  return (
    <div class="wb-retry cluster" role="alert">
      <span>
        {message}
        {hasRetried &&
          !storageTrouble.value &&
          " If that keeps failing, reload the page. Your work is saved."}
      </span>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
