/** Where a user's file becomes text. Its libraries are heavy, so a page imports this only once a file is chosen. */
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252toString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { analyse } from "chardet";
import { defined } from "./defined.ts";
import { InputError } from "./inputError.ts";

const SAMPLE_BYTES = 16_384;
const LAST_ASCII = 0x7f;
const NEWLINE = 0x0a;

/**
 * The encodings that Stepwise reads, by chardet's names. On a short file it often ranks a wrong code page first, so
 * the first of these that it lists at all is taken. It always lists ASCII, a WHATWG label for Windows-1252.
 */
const NAMES = ["UTF-16LE", "UTF-16BE", "UTF-8", "ASCII"] as const;

export interface Encoding {
  name: (typeof NAMES)[number];
  hasBom: boolean;
}

/** Follows a file's name. */
export const NOT_TEXT = "is not a text file, or is UTF-16 with no byte-order mark";

export class NotTextError extends InputError {}

/** chardet takes a second for 4 MB, so it is shown a sample, from just before the encodings begin to differ. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const firstAccent = bytes.findIndex((byte) => byte > LAST_ASCII);
  const start = Math.max(0, firstAccent - 1);
  // It forgives a character that is cut short at the very end, and would take the é of "José" for one.
  return Uint8Array.of(...bytes.subarray(start, start + SAMPLE_BYTES), NEWLINE).subarray(0, SAMPLE_BYTES);
}

/**
 * A file's text, without its byte-order mark. `advice` ends the `NotTextError` for a file that is not text. `codePage`
 * is for a user who has said how the file was saved.
 */
export function decodeFile(
  bytes: Uint8Array,
  fileName = "This",
  advice = "Save it as plain text in UTF-8, or choose another file.",
  codePage?: string,
): { text: string; encoding: Encoding } {
  const possible = analyse(sampleOf(bytes)).map(({ name }) => name);
  const name = defined(
    NAMES.find((known) => possible.includes(known)),
    "an encoding",
  );
  const text = legacyHookDecode(bytes, codePage ?? name).replace(/^\uFEFF+/, "");
  if (text.includes("\0")) throw new NotTextError(`${fileName} ${NOT_TEXT}. ${advice}`);
  return { text, encoding: { name, hasBom: getBOMEncoding(bytes) !== null } };
}

/** The same text, with every line ending as `\n`. */
export function decodeText(bytes: Uint8Array, fileName?: string, advice?: string): string {
  return decodeFile(bytes, fileName, advice).text.replace(/\r\n?/g, "\n");
}

/** For a file that goes back to an LMS as it came. A letter that Windows-1252 lacks becomes `?`. */
export function encodeFile(text: string, { name, hasBom }: Encoding): Uint8Array {
  const whole = hasBom ? `\uFEFF${text}` : text;
  if (name === "UTF-8") return new TextEncoder().encode(whole);
  if (name === "UTF-16LE") return utf16fromStringLoose(whole, "uint8-le");
  if (name === "UTF-16BE") return utf16fromStringLoose(whole, "uint8-be");
  const alphabet = windows1252toString(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => alphabet.indexOf(alphabet.includes(letter) ? letter : "?"));
}
