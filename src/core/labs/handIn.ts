/** The one file that a student uploads. It holds source, and no time or score: those could be edited. */
import { z } from "zod";
import { InputError } from "../base/inputError.ts";
import { unwrapped } from "../base/pasted.ts";
import { slugOf } from "../base/words.ts";

const FORMAT = "stepwise-hand-in";
const HAND_IN_VERSION = 1;
export const LONGEST_NAME = 200;
const MOST_HAND_IN_CHARACTERS = 5_000_000;

export interface HandIn {
  lab: { id: string; title: string };
  name: string;
  engine: string;
  /** By exercise id. */
  work: Record<string, { source: string; packHash: string }>;
}

// A long name is cut short, and never costs anyone their work.
const label = z.string().transform((text) => text.slice(0, LONGEST_NAME));
const versioned = z.object({ format: z.literal(FORMAT), version: z.number() });
const stored = z.object({
  version: z.literal(HAND_IN_VERSION),
  lab: z.object({ id: label, title: label }),
  name: label,
  engine: label,
  work: z.record(label, z.object({ packHash: label, lines: z.array(z.string()) })),
});

/** The file's name has one dot, since an LMS puts its `-1` in odd places when there are more. */
export function writeHandIn({ lab, name, engine, work }: HandIn): { fileName: string; text: string } {
  const contents = {
    format: FORMAT,
    version: HAND_IN_VERSION,
    name,
    lab: { id: lab.id, title: lab.title },
    engine,
    // As lines, source can be read in an LMS's preview.
    work: Object.fromEntries(
      Object.entries(work).map(([id, { source, packHash }]) => [id, { packHash, lines: source.split("\n") }]),
    ),
  };
  // Plain ASCII is the same in whichever encoding an editor saves it again.
  const text = JSON.stringify(contents, null, 2).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const fileName = `${[slugOf(lab.id), slugOf(name), "hand-in"].filter(Boolean).join("-")}.json`;
  return { fileName, text: `${text}\n` };
}

function damaged(cause: string): never {
  throw new InputError(`This hand-in is damaged: ${cause}. Make it again, and upload it without editing it.`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return damaged("it was cut short or changed");
  }
}

/** Knows a hand-in by its content, whatever it is called. Undefined for any other file. */
export function readHandIn(saved: string): HandIn | undefined {
  // Students are used to putting their name in a comment at the top of a file.
  const text = unwrapped(saved)
    .replace(/^(?:[ \t]*(?:(?:\/\/|#).*)?\n){0,20}/, "")
    .trim();
  if (!text.startsWith("{") || !/["“]format["”]\s*:\s*["“]stepwise-hand-in["”]/.test(text)) return undefined;
  if (text.length > MOST_HAND_IN_CHARACTERS)
    throw new InputError(
      `This hand-in has ${text.length} characters, and the limit is ${MOST_HAND_IN_CHARACTERS}.`,
    );
  const data = parse(text);
  if ((versioned.safeParse(data).data?.version ?? 0) > HAND_IN_VERSION)
    throw new InputError("This hand-in was made by a newer Stepwise. Update Stepwise to read it.");
  const parsed = stored.safeParse(data);
  if (!parsed.success)
    return damaged(`"${parsed.error.issues[0]?.path.join(".").slice(0, 100)}" is missing or wrong`);
  const { lab, name, engine, work } = parsed.data;
  const sources = Object.entries(work).map(([id, { lines, packHash }]) => [
    id,
    { source: lines.join("\n"), packHash },
  ]);
  return { lab, name, engine, work: Object.fromEntries(sources) };
}
