/** The files that `task.md` lists for `readFile`, and how the task shows them. */
import { InputError } from "../../base/inputError.ts";
import { decodeText, NOT_TEXT, NotTextError } from "../../base/text.ts";
import { counted, shortened } from "../../base/words.ts";
import { withoutLastBreaks } from "../../sandbox/files.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import type { TextFiles } from "../../sandbox/types.ts";
import type { ExerciseFiles } from "../files.ts";
import type { Task } from "../task.ts";
import { dataAddress } from "./addresses.ts";
import { attachmentReader, type Refuse } from "./read.ts";

/** No file has more characters than bytes. */
const ALLOWANCE = { plural: "text files", bytes: LIMITS.fileCharacters };
/** Such a name is safe in HTML, in code and on every system. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,39}$/u;
const OWN_FILES = /^(task\.md|cards\.yaml|(solution|starter)\.txt|.*\.ts)$/i;
const MOST_SHOWN = { lines: 100, characters: 3000 };

function textOf(bytes: Uint8Array, refuse: Refuse): string {
  try {
    return withoutLastBreaks(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof NotTextError)) throw error;
    return refuse(`${NOT_TEXT}. Save it as plain text in UTF-8.`);
  }
}

export async function readTextFiles(files: ExerciseFiles, id: string, task: Task): Promise<TextFiles> {
  const read = attachmentReader(files, id, ALLOWANCE);
  const texts: Record<string, string> = {};
  for (const [index, name] of task.files.entries()) {
    const refuse: Refuse = (reason) => {
      throw InputError.at(
        files.describe(`${id}/task.md`),
        `files: ${name} ${reason}`,
        task.lineOf(["files", index]),
      );
    };
    if (/[/\\]/.test(name)) refuse("must be a name alone. Put the file beside task.md.");
    if (!NAME.test(name))
      refuse("needs a simpler name: up to 40 letters, digits, dots, hyphens and underscores.");
    if (OWN_FILES.test(name)) refuse("is not a data file. Students can read every file that is listed here.");
    if (Object.hasOwn(texts, name)) refuse("is listed twice.");
    texts[name] = textOf(await read(name, refuse), refuse);
  }
  return texts;
}

function fileHtml(name: string, text: string): string {
  const lines = text === "" ? [] : text.split("\n");
  const start = shortened(lines.slice(0, MOST_SHOWN.lines).join("\n"), MOST_SHOWN.characters);
  const escaped = start.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const address = (): string => dataAddress("txt", new TextEncoder().encode(text));
  // Without the span, HTML would drop a line break at the file's start.
  return `<details class="task-file">
<summary>The file <code>${name}</code> has ${counted(lines.length, "line")}</summary>
<pre tabindex="0"><span>${escaped}</span></pre>
${start === text ? "" : `<p>This is only its start. <a download="${name}" href="${address()}">Download all of ${name}</a></p>`}
</details>\n`;
}

/** Follows the task. It needs no script, so it works wherever the task is shown. */
export function textFilesHtml(texts: TextFiles = {}): string {
  return Object.entries(texts)
    .map(([name, text]) => fileHtml(name, text))
    .join("");
}
