import { MB, overLimit } from "../../core/base/sizes.ts";

/** Reads a file that the user chose. One that is too big is refused unread. */
export async function fileBytes(file: File, mostBytes = 20 * MB): Promise<Uint8Array> {
  if (file.size > mostBytes) throw new Error(`${file.name} is too big: ${overLimit(file.size, mostBytes)}.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** `advice` ends the error for a file that is not text. */
export async function fileText(file: File, mostBytes?: number, advice?: string): Promise<string> {
  const bytes = await fileBytes(file, mostBytes);
  const { decodeText } = await import("../../core/base/text.ts");
  return decodeText(bytes, file.name, advice);
}
