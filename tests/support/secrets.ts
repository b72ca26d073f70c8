import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { brotliDecompressSync, unzipSync as inflate } from "node:zlib";
import { unzipSync } from "fflate";

const NAMED = { quot: '"', amp: "&", lt: "<", gt: ">", apos: "'" };
const character = (digits: string, base: number) =>
  String.fromCodePoint(Math.min(parseInt(digits, base), 0x10ffff));

function unescaped(text: string): string {
  return text
    .replace(/\\+u([\da-f]{4})|\\+x([\da-f]{2})|%([\da-f]{2})|&#x([\da-f]+);/gi, (_, a, b, c, d) =>
      character(a ?? b ?? c ?? d, 16),
    )
    .replace(/&#(\d+);/g, (_, digits) => character(digits, 10))
    .replace(/&(quot|amp|lt|gt|apos);/g, (_, name) => NAMED[name]);
}

function unpacked(bytes: Buffer, name: string): Uint8Array[] {
  try {
    if (name.endsWith(".br")) return [brotliDecompressSync(bytes)];
    if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") return Object.values(unzipSync(bytes));
    const isZlib = bytes[0] === 0x78 && bytes.readUInt16BE() % 31 === 0;
    return isZlib || bytes.readUInt16BE() === 0x1f8b ? [inflate(bytes)] : [];
  } catch {
    // It only began as an archive does.
    return [];
  }
}

/** The text of these bytes, and of all that is escaped, encoded or packed inside them. */
function* readings(bytes: Buffer, name = "", depth = 4): Generator<string> {
  const text = unescaped(unescaped(bytes.toString("latin1")));
  yield text;
  if (depth === 0) return;
  for (const inner of unpacked(bytes, name)) yield* readings(Buffer.from(inner), "", depth - 1);
  for (const [run] of text.matchAll(/[\w+/-]{32,}/g)) {
    // What stands before the base64 may look like a part of it.
    for (const skip of [0, 1, 2, 3]) yield* readings(Buffer.from(run.slice(skip), "base64"), "", depth - 1);
  }
}

/** Those of `markers` that are anywhere in these files, each with the files that hold it. */
export function findMarkers(files: Record<string, string | Uint8Array>, markers: string[]) {
  const pattern = new RegExp(markers.join("|"), "g");
  const found: Record<string, string[]> = {};
  for (const [name, contents] of Object.entries(files)) {
    const texts = [name, ...readings(Buffer.from(contents), name)];
    for (const marker of new Set(texts.flatMap((text) => text.match(pattern) ?? [])))
      found[marker] = [...(found[marker] ?? []), name];
  }
  return found;
}

/** Every file under a folder, hidden ones too, by its path from there. */
export function filesUnder(folder: string): Record<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]),
  );
}
