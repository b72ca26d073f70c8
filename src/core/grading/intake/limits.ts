import { MB } from "../../base/sizes.ts";

export interface ArchiveLimits {
  bytes: number;
  entries: number;
  /** Of the entries that may be unpacked. One that is too big to use is never unpacked, so it does not count. */
  unpackedBytes: number;
}

export const CLASS_ARCHIVE: ArchiveLimits = { bytes: 500 * MB, entries: 100_000, unpackedBytes: 4000 * MB };
export const STUDENT_ARCHIVE: ArchiveLimits = { bytes: 50 * MB, entries: 20_000, unpackedBytes: 100 * MB };

/** Zips within zips, counted apart for the class's and for each student's. */
export const MOST_DEPTH = 3;
/** A program or a hand-in. */
export const MOST_FILE_BYTES = MB;
/** What is read for one student, whatever zips it is in. */
export const STUDENT_ALLOWANCE = { files: 200, bytes: 100 * MB };

export function mostBytesFor(path: string): number {
  return /\.zip$/i.test(path) ? STUDENT_ARCHIVE.bytes : MOST_FILE_BYTES;
}
