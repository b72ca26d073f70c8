import type { JSX } from "preact";
import { storageTrouble } from "../storage/store.ts";
import { saveWorkToFile } from "../storage/workFile.ts";

const CAUSES = {
  blocked: "This browser does not let the site save anything.",
  full: "This browser has no room left to save your work.",
};

/** Appears when work would be lost with the page. */
export function StorageNotice(): JSX.Element | null {
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  return (
    <p class="wb-notice" role="alert">
      <span>{CAUSES[trouble]} You can carry on, but save to a file before you leave this page.</span>
      <button type="button" class="button" onClick={saveWorkToFile}>
        Save to a file
      </button>
    </p>
  );
}
