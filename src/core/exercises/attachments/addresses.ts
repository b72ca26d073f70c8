/** A pack's HTML holds its pictures as `data:` addresses, so they go wherever the task goes. */

const MEDIA_TYPES = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  svg: "image/svg+xml",
  txt: "text/plain;charset=utf-8",
};

export type Extension = keyof typeof MEDIA_TYPES;

export function dataAddress(extension: Extension, bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return `data:${MEDIA_TYPES[extension]};base64,${btoa(binary)}`;
}

/** The opposite of `dataAddress`. */
export function contentsOf(address: string): { extension: string; bytes: Uint8Array } {
  const [head, base64 = ""] = address.split(";base64,");
  const [extension = "txt"] = Object.entries(MEDIA_TYPES).find(([, type]) => head === `data:${type}`) ?? [];
  return { extension, bytes: Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) };
}

/** `path` is the one in `task.md`. Each of the other attributes starts with a space. */
export function pictureTag(path: string, address: string, attributes: string): string {
  return `<img class="task-picture" data-path="${encodeURIComponent(path)}" src="${address}"${attributes}>`;
}

export const PICTURE_TAG =
  /<img class="task-picture" data-path="([^"]+)" src="(data:[^"]+)"((?: \w+="[^"]*")*)>/g;

/** Finds where Markdown names this path as a picture: in brackets, after a reference's label, or in a tag. */
export function mentionsOf(path: string): RegExp {
  const spellings = [path, encodeURI(path)].map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<=(?:\\]\\(|\\]:|\\bsrc=)\\s{0,9}[<"']?)(?:${spellings.join("|")})(?![\\w.])`, "gi");
}
