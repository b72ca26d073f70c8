/** A check passes thousands of short texts. For those, a browser's own encoder costs more to call than to run. */
const SHORT = 120;
const LAST_ASCII = 0x7f;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Writes UTF-8, and gives the number of bytes written. */
export function writeText(text: string, bytes: Uint8Array, at: number, capacity: number): number {
  let count = 0;
  if (text.length <= SHORT) {
    for (; count < text.length && text.charCodeAt(count) <= LAST_ASCII; count++)
      bytes[at + count] = text.charCodeAt(count);
  }
  return count === text.length ? count : encoder.encodeInto(text, bytes.subarray(at, at + capacity)).written;
}

/** Reads as far as a zero byte. */
export function readText(bytes: Uint8Array, at: number): string {
  const codes: number[] = [];
  for (
    let code = bytes[at];
    code !== undefined && code <= LAST_ASCII && codes.length <= SHORT;
    code = bytes[at + codes.length]
  ) {
    if (code === 0) return String.fromCharCode(...codes);
    codes.push(code);
  }
  return decoder.decode(bytes.subarray(at, bytes.indexOf(0, at)));
}
