/** A roster that is not in Unicode does not say what its letters are. Names are too short to guess from, so we ask. */
// Adds the East Asian code pages, which are large and which only a roster needs, to the decoder.
import "@exodus/bytes/encoding.js";
import { InputError } from "../../base/inputError.ts";
import { decodeFile } from "../../base/text.ts";
import { type ClassList, readClassList } from "./classList.ts";

/** By WHATWG label. */
const CODE_PAGES = {
  "windows-1252": "Western European",
  macintosh: "Mac Roman",
  "windows-1250": "Central European",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};
const ADVICE = "If it is a workbook, a document or an archive, save it as CSV.";
/** What a decoder gives for bytes that have no letter in its code page. */
const UNDECODED = /[\uFFFD\u0080-\u009F]/;

export interface Reading extends ClassList {
  /** Such as "Central European". Absent for a file that leaves no doubt. */
  codePage?: string;
}

/** One reading, or one for each different way in which the names might be spelled. */
export function readRoster(bytes: Uint8Array, fileName: string): Reading[] {
  const { text, encoding } = decodeFile(bytes, fileName, ADVICE);
  const detected = readClassList(text, fileName);
  if (encoding.name !== "ASCII" && !UNDECODED.test(text)) return [detected];

  const readings = new Map<string, Reading>();
  // Unicode that is damaged in one place is still the likeliest reading of the rest.
  if (encoding.name !== "ASCII")
    readings.set(JSON.stringify(detected.students), { ...detected, codePage: "Unicode" });
  for (const [label, codePage] of Object.entries(CODE_PAGES)) {
    const other = decodeFile(bytes, fileName, ADVICE, label).text;
    if (UNDECODED.test(other)) continue;
    try {
      const list = readClassList(other, fileName);
      const key = JSON.stringify(list.students);
      if (!readings.has(key)) readings.set(key, { ...list, codePage });
    } catch (error) {
      // The wrong code page may leave only signs, and so no names.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return readings.size > 0 ? [...readings.values()] : [detected];
}
