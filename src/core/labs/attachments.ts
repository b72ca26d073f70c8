/** An exercise's pictures and text files, as files beside its task in a student's folder. */
import { contentsOf, mentionsOf, PICTURE_TAG } from "../exercises/attachments/addresses.ts";
import type { Pack } from "../exercises/pack.ts";
import { textFilesOf } from "../exercises/reader.ts";

/** Matches the path of such a file, wherever the student's folder is. */
export const ATTACHMENT_PATH = /(^|\/)tasks\/[a-z0-9-]+\.files\/[^/]+$/;

export interface Attachments {
  /** The task's Markdown, which links to them. */
  task: string;
  /** By their paths from the task's page. */
  files: Record<string, Uint8Array>;
}

/** `stem` is the name of the task's page, without its ending. */
export function attachmentsOf(pack: Pack, stem: string): Attachments {
  const files: Attachments["files"] = {};
  let { task } = pack;
  const pictures = new Map(
    Array.from(pack.taskHtml.matchAll(PICTURE_TAG), ([, path = "", address = ""]) => [path, address]),
  );
  for (const [index, [path, address]] of [...pictures].entries()) {
    const { extension, bytes } = contentsOf(address);
    const file = `${stem}.files/picture-${index + 1}.${extension}`;
    files[file] = bytes;
    task = task.replace(mentionsOf(decodeURIComponent(path)), file);
  }
  const links = Object.entries(textFilesOf(pack) ?? {}).map(([name, text]) => {
    files[`${stem}.files/${name}`] = new TextEncoder().encode(text);
    return `- [${name}](${stem}.files/${name})`;
  });
  const note = "These are copies for you to look at. Changing one does not change what `readFile` gives.";
  return { files, task: links.length > 0 ? `${task}\n\n## Files\n\n${links.join("\n")}\n\n${note}` : task };
}
