import { crc32 } from "@exodus/bytes/crc.js";
import { Inflate } from "fflate";
import { InputError } from "../../base/inputError.ts";
import { overLimit } from "../../base/sizes.ts";
import type { InputFile } from "../submission.ts";
import { type ArchiveLimits, mostBytesFor } from "./limits.ts";
import { cleanPath, EMPTY_FOLDER, isClutter } from "./paths.ts";
import { readDirectory, viewOf, type ZipEntry } from "./zipDirectory.ts";

const METHODS = { stored: 0, deflated: 8 };
const DAMAGED_ENTRY = "is damaged inside its zip";
/** Deflate swells a thousandfold at most, so an entry that lies about its size is caught within 16 MB. */
const STEP_BYTES = 16_384;

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    if (filled + chunk.length > size) throw new InputError("is bigger than its zip says");
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES)
    inflater.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  return bytes;
}

function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  if (entry.encrypted) throw new InputError("is locked with a password");
  if (entry.isLink) throw new InputError("is a symbolic link, which is not followed");
  if (!Object.values(METHODS).includes(entry.method))
    throw new InputError("is compressed in a way that cannot be read here (only Deflate can)");
  // No real packer doubles a file, and reading such padding would take time that no limit counts.
  if (entry.packedSize > 2 * entry.size + 1024) throw new InputError("is bigger than its zip says");
  try {
    const view = viewOf(zip);
    const start =
      entry.offset + 30 + view.getUint16(entry.offset + 26, true) + view.getUint16(entry.offset + 28, true);
    const packed = zip.subarray(start, start + entry.packedSize);
    const bytes = entry.method === METHODS.stored ? packed : inflate(packed, entry.size);
    if (bytes.length === entry.size && crc32(bytes) === entry.checksum) return bytes;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError(DAMAGED_ENTRY);
}

export function emptyFolder(folder: string): InputFile {
  return { path: folder + EMPTY_FOLDER, size: 0, read: async () => new Uint8Array() };
}

export function startsAsZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/**
 * The files of a zip, without clutter. Each is unpacked when it is read.
 * The message of an `InputError`, from here or from reading, is to follow the file's name.
 */
export async function openZip(file: InputFile, limits: ArchiveLimits): Promise<InputFile[]> {
  if (file.size > limits.bytes) throw new InputError(`is too big: ${overLimit(file.size, limits.bytes)}`);
  const zip = await file.read();
  const files: InputFile[] = [];
  const folders: string[] = [];
  for (const entry of readDirectory(zip, limits.entries)) {
    const path = cleanPath(entry.name);
    if (path === "" || isClutter(path)) continue;
    if (/[\\/]$/.test(entry.name)) folders.push(`${path}/`);
    else files.push({ path, size: entry.size, read: async () => unpack(zip, entry) });
  }
  // In order, whatever a folder holds comes straight after it.
  const paths = [...new Set([...folders, ...files.map(({ path }) => path)])].sort();
  for (const [index, path] of paths.entries())
    if (path.endsWith("/") && !paths[index + 1]?.startsWith(path)) files.push(emptyFolder(path));
  const total = files.reduce((sum, { path, size }) => (size > mostBytesFor(path) ? sum : sum + size), 0);
  if (total > limits.unpackedBytes)
    throw new InputError(`would unpack to ${overLimit(total, limits.unpackedBytes)}`);
  return files;
}
