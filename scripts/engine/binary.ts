/** The few pieces of WebAssembly's binary format that patching needs. */
import { defined } from "../../src/core/base/defined.ts";

export type Bytes = Uint8Array | readonly number[];

export interface Section {
  id: number;
  body: Uint8Array;
}

export function join(...parts: Bytes[]): Uint8Array {
  return Buffer.concat(parts.map((part) => Uint8Array.from(part)));
}

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function readUnsigned(bytes: Uint8Array, start: number): { value: number; end: number } {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = defined(bytes[at], "the rest of a number");
    value += (byte & 0x7f) * 2 ** (7 * (at - start));
    if (byte < 0x80) return { value, end: at + 1 };
  }
}

export function sized(bytes: Bytes): Uint8Array {
  return join(unsigned(bytes.length), bytes);
}

export function name(text: string): Uint8Array {
  return sized(Buffer.from(text));
}

export function vector(items: Bytes[]): Uint8Array {
  return join(unsigned(items.length), ...items);
}

const HEADER_LENGTH = 8;

export function readSections(binary: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (let at = HEADER_LENGTH; at < binary.length; ) {
    const size = readUnsigned(binary, at + 1);
    sections.push({
      id: defined(binary[at], "a section's id"),
      body: binary.subarray(size.end, size.end + size.value),
    });
    at = size.end + size.value;
  }
  return sections;
}

export function writeModule(sections: Section[]): Uint8Array {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return join(header, ...sections.map(({ id, body }) => join([id], sized(body))));
}
