import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RELEASE_FILE, type Release } from "../../core/protocol/release.ts";
import type { SiteFiles } from "../server.ts";
import { releaseList } from "./releaseList.ts";

const HEADER = '<header class="site-header';
/** This reserves the bar's space from the first paint. `web/classroom/bar.ts` fills it. */
const BAR =
  '<nav id="classroom-bar" class="not-embedded" aria-label="Classroom" style="height:2.5rem;background:var(--band)"></nav>';
/** See `NOTE_UNVOUCHED`. What is hidden cannot take the focus, and the opacity covers any part that shows itself. */
const VEIL = `<style>${[
  "[data-unvouched] body>*{visibility:hidden;opacity:0}",
  '[data-unvouched] body::before{content:"Checking who is signed in. If this stays, reload the page.";position:fixed;inset:40% 1rem auto;text-align:center}',
].join("")}</style>`;

/** What a classroom server lays over the site in `folder`: `added`, and every page marked as having a server. */
export function classroomSite(folder: string, added: SiteFiles = new Map()): SiteFiles {
  const textOf = (path: string): string => added.get(path) ?? readFileSync(join(folder, path), "utf8");
  const release: Release = JSON.parse(textOf(RELEASE_FILE));
  const files = new Map(added);
  for (const path of Object.keys(release.files).filter((file) => file.endsWith(".html"))) {
    const marked = textOf(path).replace("<html ", "<html data-classroom ");
    files.set(path, marked.replace("</head>", `${VEIL}</head>`).replace(HEADER, BAR + HEADER));
  }
  // The service worker refuses a page that differs from its list.
  return files.set(RELEASE_FILE, releaseList(folder, files));
}
