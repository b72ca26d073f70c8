import { setImmediate as nextTurn } from "node:timers/promises";
import { strToU8, Zip, ZipDeflate } from "fflate";

export type Files = AsyncIterable<[path: string, text: string]>;

/** A zip counts its files in 16 bits, and fflate does not write the larger kind. */
export const MOST_FILES = 65_535;

/** Makes each file only when the reader is ready for it, and lets other requests in between. */
export function zipStream(files: Files): ReadableStream<Uint8Array> {
  const next = files[Symbol.asyncIterator]();
  let zip: Zip;
  return new ReadableStream({
    start(stream) {
      zip = new Zip((error, bytes, isLast) => {
        if (error) return stream.error(error);
        stream.enqueue(bytes);
        if (isLast) stream.close();
      });
    },
    async pull() {
      await nextTurn();
      const { done, value } = await next.next();
      if (done) return zip.end();
      const file = new ZipDeflate(value[0]);
      zip.add(file);
      file.push(strToU8(value[1]), true);
    },
  });
}
