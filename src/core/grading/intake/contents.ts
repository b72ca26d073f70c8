import { InputError } from "../../base/inputError.ts";
import { messageOf } from "../../base/messageOf.ts";
import { MB, overLimit } from "../../base/sizes.ts";
import { decodeText, NOT_TEXT, NotTextError } from "../../base/text.ts";
import { oneLine } from "../../base/words.ts";
import { ATTACHMENT_PATH } from "../../labs/attachments.ts";
import { type HandIn, readHandIn } from "../../labs/handIn.ts";
import type { InputFile } from "../submission.ts";
import { MOST_DEPTH, mostBytesFor, STUDENT_ALLOWANCE, STUDENT_ARCHIVE } from "./limits.ts";
import { baseName, EMPTY_FOLDER } from "./paths.ts";
import { openZip, startsAsZip } from "./zip.ts";
import { DAMAGED_ZIP } from "./zipDirectory.ts";

/** What a file turned out to be. A `reason` is to follow the file's name. */
export type Content = { path: string } & (
  | { kind: "hand-in"; handIn: HandIn }
  | { kind: "text"; text: string }
  | { kind: "unusable"; reason: string }
  /** A task, type declarations or settings: part of a project, and nobody's work. */
  | { kind: "support" }
);

export type Allowance = typeof STUDENT_ALLOWANCE;

const SUPPORT =
  /(\.d\.ts|\.(md|ya?ml|map|lock)|^([jt]sconfig.*|package(-lock)?|deno|biome)\.json|^readme(\.txt)?)$/i;
const LIKELY_WORK = /\.([cm]?[jt]sx?|json|txt|plan|zip)$/i;
const DOCUMENT = "is a Word or other office document, not plain text";
const KNOWN_STARTS: [RegExp, string][] = [
  [/^%PDF-/, "is a PDF, not plain text"],
  [/^(\{\\rtf|\xD0\xCF.\xE0)/, DOCUMENT],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8)/, "is a picture, not plain text"],
  [/^(Rar!|7z\xBC\xAF|.\x8B)/, "is an archive, but not a zip"],
];

export function isSupport(path: string): boolean {
  return SUPPORT.test(baseName(path)) || baseName(path) === EMPTY_FOLDER || ATTACHMENT_PATH.test(path);
}

export function reasonFor(error: unknown): string {
  if (error instanceof NotTextError) return NOT_TEXT;
  if (error instanceof InputError) return error.message;
  return `could not be read (${messageOf(error)})`;
}

function handInIn(text: string): HandIn | undefined {
  try {
    const handIn = readHandIn(text);
    // The name is printed in terminals and spreadsheets.
    return handIn && { ...handIn, name: oneLine(handIn.name.normalize()) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot be used. ${error.message.replace(/\.$/, "")}`);
  }
}

function contentOf(path: string, bytes: Uint8Array): Content {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const known = KNOWN_STARTS.find(([pattern]) => pattern.test(start));
  if (known) throw new InputError(known[1]);
  const text = decodeText(bytes);
  const handIn = handInIn(text);
  if (handIn) return { path, kind: "hand-in", handIn };
  if (isSupport(path)) return { path, kind: "support" };
  if (text.trim() === "") throw new InputError("is empty");
  if (/\.zip$/i.test(path)) throw new InputError(DAMAGED_ZIP);
  if (/\.html?$/i.test(path) || /^\s*<(!doctype|html)/i.test(text))
    throw new InputError("is a web page, or text or a link typed into the LMS, not an uploaded file");
  if (/\.json$/i.test(path) && /^\s*[{[]|"stepwise-hand-in"/.test(text))
    throw new InputError("is not a hand-in, or is a damaged one");
  return { path, kind: "text", text };
}

export function isLikelyWork({ path }: InputFile): boolean {
  return LIKELY_WORK.test(path) && !isSupport(path);
}

/** Likely work first, so that it is what an allowance is spent on. */
export function likelyWorkFirst(a: InputFile, b: InputFile): number {
  return Number(isLikelyWork(b)) - Number(isLikelyWork(a)) || a.size - b.size;
}

async function zipContents(zip: InputFile, allowance: Allowance, depth: number): Promise<Content[]> {
  if (depth === MOST_DEPTH) throw new InputError(`is a zip inside ${MOST_DEPTH} others, which is too deep`);
  const files = await openZip(zip, STUDENT_ARCHIVE);
  if (files.some(({ path }) => path === "[Content_Types].xml" || path === "mimetype"))
    throw new InputError(DOCUMENT);
  if (files.length === 0) throw new InputError("is an empty zip");
  const contents: Content[] = [];
  for (const file of files.sort(likelyWorkFirst)) {
    contents.push(
      ...(await readContents({ ...file, path: `${zip.path}/${file.path}` }, allowance, depth + 1)),
    );
    if (allowance.files < 0) break;
  }
  return contents;
}

/** What one of a student's files holds, looking inside zips. It never rejects, and it spends the allowance. */
export async function readContents(
  file: InputFile,
  allowance: Allowance = { ...STUDENT_ALLOWANCE },
  depth = 0,
): Promise<Content[]> {
  const { path, size } = file;
  const overAllowance = `was not read: the limit for one student is ${STUDENT_ALLOWANCE.files} files and ${STUDENT_ALLOWANCE.bytes / MB} MB`;
  if (--allowance.files < 0)
    return [{ path, kind: "unusable", reason: `${overAllowance}, so any after it were left too` }];
  try {
    if (size > mostBytesFor(path)) throw new InputError(`is too big: ${overLimit(size, mostBytesFor(path))}`);
    if (size > allowance.bytes) throw new InputError(overAllowance);
    allowance.bytes -= size;
    const bytes = await file.read();
    if (startsAsZip(bytes))
      return await zipContents({ path, size, read: async () => bytes }, allowance, depth);
    return [contentOf(path, bytes)];
  } catch (error) {
    return [
      isSupport(path) ? { path, kind: "support" } : { path, kind: "unusable", reason: reasonFor(error) },
    ];
  }
}
