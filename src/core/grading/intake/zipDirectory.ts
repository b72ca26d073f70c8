// fflate's own reader hides the encryption flag, the checksum and the bytes of a name, so the directory is read here.
import { InputError } from "../../base/inputError.ts";

export interface ZipEntry {
  name: string;
  encrypted: boolean;
  isLink: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  /** Of the entry's own header. */
  offset: number;
}

export const DAMAGED_ZIP = "is a damaged or incomplete zip";

const SIGNATURES = { end: 0x06054b50, end64Locator: 0x07064b50, entry: 0x02014b50 };
const EXTRA_FIELDS = { zip64: 0x0001, unicodeName: 0x7075 };
const END_BYTES = 22;
const SEE_ZIP64 = 0xffffffff;
/** DOS's code page 850 from 0x80, which no web decoder has. It keeps the accented letters of 437, and adds the rest. */
const CP850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
const utf8 = new TextDecoder("utf-8", { fatal: true });

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Many tools write UTF-8 and leave its flag unset, so the bytes decide. */
function decodeName(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CP850[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

function findDirectory(view: DataView): { start: number; count: number } {
  const earliest = Math.max(0, view.byteLength - END_BYTES - 0xffff);
  for (let at = view.byteLength - END_BYTES; at >= earliest; at--) {
    if (view.getUint32(at, true) !== SIGNATURES.end) continue;
    if (at >= 20 && view.getUint32(at - 20, true) === SIGNATURES.end64Locator) {
      const end = Number(view.getBigUint64(at - 12, true));
      return {
        start: Number(view.getBigUint64(end + 48, true)),
        count: Number(view.getBigUint64(end + 32, true)),
      };
    }
    const start = view.getUint32(at + 16, true);
    // Otherwise this is the end of a zip that is stored inside a truncated one.
    if (start + view.getUint32(at + 12, true) === at) return { start, count: view.getUint16(at + 10, true) };
  }
  throw new InputError(DAMAGED_ZIP);
}

function applyExtraFields(entry: ZipEntry, extra: Uint8Array): void {
  const view = viewOf(extra);
  for (let at = 0; at + 4 <= extra.length; at += 4 + view.getUint16(at + 2, true)) {
    const kind = view.getUint16(at, true);
    if (kind === EXTRA_FIELDS.unicodeName)
      entry.name = decodeName(extra.subarray(at + 9, at + 4 + view.getUint16(at + 2, true)));
    if (kind !== EXTRA_FIELDS.zip64) continue;
    const wide = (["size", "packedSize", "offset"] as const).filter((field) => entry[field] === SEE_ZIP64);
    for (const [index, field] of wide.entries())
      entry[field] = Number(view.getBigUint64(at + 4 + 8 * index, true));
  }
}

/** What a zip says that it holds. Nothing is unpacked. An error's message is to follow the zip's name. */
export function readDirectory(zip: Uint8Array, mostEntries: number): ZipEntry[] {
  const view = viewOf(zip);
  try {
    const { start, count } = findDirectory(view);
    if (count > mostEntries) throw new InputError(`has ${count} entries, and the limit is ${mostEntries}`);
    const entries: ZipEntry[] = [];
    // Some tools let the count wrap round at 65,536, so the entries themselves say where they end.
    for (let at = start; view.getUint32(at, true) === SIGNATURES.entry; ) {
      if (entries.length === mostEntries) throw new InputError(`has over ${mostEntries} entries, the limit`);
      const nameEnd = at + 46 + view.getUint16(at + 28, true);
      const extraEnd = nameEnd + view.getUint16(at + 30, true);
      const entry: ZipEntry = {
        name: decodeName(zip.subarray(at + 46, nameEnd)),
        encrypted: (view.getUint16(at + 8, true) & 1) === 1,
        isLink: view.getUint16(at + 40, true) >> 12 === 0o12,
        method: view.getUint16(at + 10, true),
        checksum: view.getUint32(at + 16, true),
        packedSize: view.getUint32(at + 20, true),
        size: view.getUint32(at + 24, true),
        offset: view.getUint32(at + 42, true),
      };
      applyExtraFields(entry, zip.subarray(nameEnd, extraEnd));
      entries.push(entry);
      at = extraEnd + view.getUint16(at + 32, true);
    }
    if (entries.length < count) throw new InputError(DAMAGED_ZIP);
    return entries;
  } catch (error) {
    throw error instanceof RangeError ? new InputError(DAMAGED_ZIP) : error;
  }
}
