/** Puts the pictures that a task or a hint names into its HTML. */
import { InputError } from "../../base/inputError.ts";
import { NotTextError } from "../../base/text.ts";
import type { ExerciseFiles } from "../files.ts";
import { dataAddress, type Extension, mentionsOf, pictureTag } from "./addresses.ts";
import { attachmentReader, type Refuse } from "./read.ts";
import { attributeOf, harmlessSvg } from "./svg.ts";

const ALLOWANCE = { plural: "pictures", bytes: 500_000 };
const KNOWN_ENDING = /\.(png|jpe?g|gif|webp|svg)$/i;
const NOT_A_PICTURE = "is not a PNG, JPEG, GIF, WebP or SVG picture. Save it as one of those.";
const FIRST_BYTES: [Extension, RegExp][] = [
  ["png", /^\x89PNG/],
  ["jpg", /^\xFF\xD8\xFF/],
  ["gif", /^GIF8/],
  ["webp", /^RIFF.{4}WEBP/s],
];
/** Comments and code are matched only to pass over them. The last is what Markdown leaves of a name with a space. */
const PICTURE =
  /<!--.*?-->|<code\b.*?<\/code>|(<img\b(?:[^>"']|"[^"]*"|'[^']*')*>)|!\[[^\]\n]*\]\(([^)\n]+\.(?:png|jpe?g|gif|webp|svg))\)/gis;

function addressOf(path: string, bytes: Uint8Array, refuse: Refuse): string {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const [extension] = FIRST_BYTES.find(([, pattern]) => pattern.test(start)) ?? [];
  if (extension) return dataAddress(extension, bytes);
  try {
    if (/\.svg$/i.test(path)) return dataAddress("svg", harmlessSvg(bytes, refuse));
  } catch (error) {
    if (!(error instanceof NotTextError)) throw error;
  }
  return refuse(NOT_A_PICTURE);
}

function pathIn(address: string): string {
  try {
    return decodeURIComponent(address.replaceAll("&amp;", "&").replaceAll("&#39;", "'"));
  } catch {
    // A % that starts no escape is part of the name.
    return address;
  }
}

/** Gives a function for each piece of one exercise's HTML, to be called in the order of `taskFile`, its `task.md`. */
export function illustrator(
  files: ExerciseFiles,
  id: string,
  taskFile: string,
  warn?: (message: string) => void,
): (html: string) => Promise<string> {
  const read = attachmentReader(files, id, ALLOWANCE);
  const seen: string[] = [];

  /** For the next mention of this path. */
  function refusal(path: string): Refuse {
    const mentions = [...taskFile.matchAll(mentionsOf(path))];
    const mention = mentions[seen.filter((other) => other === path).length] ?? mentions[0];
    const line = mention && taskFile.slice(0, mention.index).split("\n").length;
    seen.push(path);
    return (reason) => {
      throw InputError.at(files.describe(`${id}/task.md`), `The picture ${path || "here"} ${reason}`, line);
    };
  }

  async function filled(tag: string): Promise<string> {
    const written = attributeOf(tag, "src") ?? "";
    if (/^data:/i.test(written)) return tag;
    const path = pathIn(written);
    const refuse = refusal(path);
    if (/^(https?:)?\/\//i.test(path))
      refuse("is on another site, and pages load nothing from there. Save it beside task.md.");
    if (!KNOWN_ENDING.test(path)) refuse(NOT_A_PICTURE);
    if (!attributeOf(tag, "alt")?.trim())
      refuse(
        `needs alt text, for a student who cannot see it. Say what it shows: ![A board with three rows](${written})`,
      );
    const address = addressOf(path, await read(path.replaceAll("\\", "/"), refuse), refuse);
    const kept = ["alt", "title", "width"].flatMap((name) => {
      const value = attributeOf(tag, name);
      return value ? ` ${name}="${value.replaceAll('"', "&quot;")}"` : [];
    });
    return pictureTag(path, address, kept.join(""));
  }

  return async (html) => {
    let [done, end] = ["", 0];
    for (const { 0: whole, 1: tag, 2: spaced, index } of html.matchAll(PICTURE)) {
      try {
        if (spaced?.includes(" ")) refusal(spaced)(`has a space in its name, so write it as (<${spaced}>).`);
        done += html.slice(end, index) + (tag ? await filled(tag) : whole);
        end = index + whole.length;
      } catch (error) {
        if (!warn || !(error instanceof InputError)) throw error;
        warn(error.message);
      }
    }
    return done + html.slice(end);
  };
}
