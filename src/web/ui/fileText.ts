/** The text of a file that the reader chose. `advice` ends the error for one that is not text. */
export async function fileText(file: File, advice?: string): Promise<string> {
  const { decodeText } = await import("../../core/base/text.ts");
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name, advice);
}
