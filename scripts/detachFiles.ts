import { hash } from "node:crypto";
import { imageMetadata } from "astro/assets/utils";
import { contentsOf, PICTURE_TAG } from "../src/core/exercises/attachments/addresses.ts";

const DOWNLOAD = /(?<=<a download="[^"]{1,99}" href=")data:[^"]+/g;

/**
 * Takes tasks' pictures and long text files out of a built page, so that they do not delay it. `root` is the way from
 * the page to the site's root, from which the files' paths start.
 */
export async function detachFiles(
  html: string,
  root: string,
): Promise<{ html: string; files: Map<string, Uint8Array> }> {
  const files = new Map<string, Uint8Array>();
  function detach(address: string): string {
    const { extension, bytes } = contentsOf(address);
    const path = `_astro/task.${hash("sha256", bytes).slice(0, 16)}.${extension}`;
    files.set(path, bytes);
    return root + path;
  }

  let page = html.replace(DOWNLOAD, detach);
  for (const [tag, , address = "", attributes = ""] of html.matchAll(PICTURE_TAG)) {
    // Its room is kept, so that nothing moves when it arrives.
    const { width, height } = await imageMetadata(contentsOf(address).bytes);
    const room = `style="aspect-ratio: auto ${width} / ${height}"${attributes.includes(' width="') ? "" : ` width="${width}"`}`;
    page = page.replace(
      tag,
      () => `<img class="task-picture" loading="lazy" src="${detach(address)}"${attributes} ${room}>`,
    );
  }
  return { html: page, files };
}
