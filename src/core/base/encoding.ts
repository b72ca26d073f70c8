/** A file goes back to the LMS in the encoding that it came in. */
import { encodingOf } from "./text.ts";

export interface Encoding {
  name: string;
  hasMark: boolean;
}

const WINDOWS = "windows-1252";
const MARK = "\uFEFF";

export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  let name = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(name, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    name = WINDOWS;
    text = new TextDecoder(name).decode(bytes);
  }
  return { text: text.replace(/^\uFEFF+/, ""), encoding: { name, hasMark: text.startsWith(MARK) } };
}

function encodeWindows(text: string): Uint8Array {
  const alphabet = new TextDecoder(WINDOWS).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => alphabet.indexOf(alphabet.includes(letter) ? letter : "?"));
}

export function encode(text: string, { name, hasMark }: Encoding): Uint8Array {
  const whole = hasMark ? MARK + text : text;
  if (name === "utf-8") return new TextEncoder().encode(whole);
  if (name === WINDOWS) return encodeWindows(whole);
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), name === "utf-16le");
  return new Uint8Array(view.buffer);
}
