import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { readAll, storageTrouble } from "./store.ts";
import { holdsWork, saveWorkToFile } from "./workFile.ts";

const CAUSES = {
  blocked: "This browser does not let the site save anything.",
  full: "This browser has no room left to save your work.",
};

/** The work as it was last saved to a file. */
let lastDownloaded = "";

function save(): void {
  saveWorkToFile();
  lastDownloaded = JSON.stringify(readAll());
}

function askBeforeLeaving(event: Event): void {
  if (!storageTrouble.peek()) return;
  const records = readAll();
  if (holdsWork(records) && JSON.stringify(records) !== lastDownloaded) event.preventDefault();
}

// The listener is there only while there is trouble, since it can keep a page out of the Back button's cache.
storageTrouble.subscribe((trouble) => {
  if (typeof window === "undefined") return;
  if (trouble) window.addEventListener("beforeunload", askBeforeLeaving);
  else window.removeEventListener("beforeunload", askBeforeLeaving);
});

/** Appears when work would be lost with the page. */
export function StorageNotice(): JSX.Element | null {
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  return (
    <p class="wb-notice" role="alert">
      <span>{CAUSES[trouble]} You can carry on, but save to a file before you leave this page.</span>
      <Button onClick={save}>Save to a file</Button>
    </p>
  );
}
