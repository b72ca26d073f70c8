/**
 * The hashes that must also run in a browser. Node's code calls `hash` of `node:crypto`. Users have stored values
 * of all three, so none can change or stand in for another.
 */

/** In hex. A page on plain HTTP has no `crypto.subtle`, so this is for builds and the service worker. */
export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const FNV = {
  32: { offset: 0x811c9dc5n, prime: 0x01000193n },
  64: { offset: 0xcbf29ce484222325n, prime: 0x100000001b3n },
};

/** FNV-1a, which tells short texts apart. It is easy to forge, so nothing may trust it. */
export function fnv1a(units: Iterable<number>, bits: 32 | 64): bigint {
  const { offset, prime } = FNV[bits];
  let hash = offset;
  for (const unit of units) hash = BigInt.asUintN(bits, (hash ^ BigInt(unit)) * prime);
  return hash;
}

/** 64 bits without `BigInt`, to notice a change in megabytes of saved work at every sync. */
export function quickHash(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x5bd1e995);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}
