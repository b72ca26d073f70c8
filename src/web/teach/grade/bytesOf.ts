import { overLimit } from "../../../core/grading/intake/limits.ts";

/** Reads a file that the instructor chose. It refuses one that is too large, in words for them. */
export async function bytesOf(file: File, mostBytes = 20_000_000): Promise<Uint8Array> {
  if (file.size > mostBytes) throw new Error(`${file.name} is ${overLimit(file.size, mostBytes)}.`);
  return new Uint8Array(await file.arrayBuffer());
}
