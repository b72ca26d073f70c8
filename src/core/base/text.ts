/** Thrown for a file that is not text at all. */
export class NotTextError extends Error {}

export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first !== 0 && second === 0 && bytes[3] === 0) return "utf-16le";
  if (first === 0 && second !== 0 && bytes[2] === 0) return "utf-16be";
  return "utf-8";
}

/** A file's text however it was saved: UTF-8, UTF-16 or Windows-1252, with any byte-order mark and line ending. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new NotTextError("This is not a text file. Save the program as plain text.");
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}
