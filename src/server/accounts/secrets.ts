import { hash, randomInt } from "node:crypto";

/** No character here can be mistaken for another on a projector or a slip of paper. */
const PLAIN = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const DAY_MS = 24 * 60 * 60 * 1000;

/** A secret to be typed: groups of three, each worth nearly 15 bits. */
export function typedSecret(groups: number): string {
  return tidySecret(Array.from({ length: groups * 3 }, () => PLAIN[randomInt(PLAIN.length)]).join(""));
}

/** Forgives case, spaces, hyphens and full-width letters. */
export function tidySecret(typed: string): string {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "");
  return letters.replace(/.{3}(?=.)/g, "$&-");
}

/** Secrets are random and long, so a fast hash is enough to make a copy of the database useless for signing in. */
export function hashOf(secret: string): string {
  return hash("sha256", secret);
}

export function inDays(days: number): string {
  return new Date(Date.now() + days * DAY_MS).toISOString();
}
