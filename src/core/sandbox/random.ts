import type { Chance } from "./types.ts";

/** A 32-bit finaliser: neighbouring inputs give unrelated outputs. */
function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Numbers strictly between 0 and 1. Grades depend on this sequence, so it must never change. */
export function randomNumbers({ seed, firstDraws = [] }: Chance): () => number {
  const key = scramble(seed + 0x9e3779b9);
  let counter = 0;
  let drawn = 0;
  const nextBits = (): number => scramble(scramble(++counter) ^ key) >>> 6;
  return () => firstDraws[drawn++] ?? (nextBits() * 2 ** 26 + nextBits() + 0.5) / 2 ** 52;
}
