import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { defined } from "../../core/base/defined.ts";
import { Refused } from "../http/refusal.ts";

/** One of the scrypt settings that OWASP recommends, which needs only 16 MB. Each hash records its cost. */
const COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
const scryptAsync = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);
const MOST_WAITING = 1000;
/** Node has four threads for such work. One is left for files and compression, so that pages still load. */
const inTurn = pLimit(Math.min(3, availableParallelism()));

function derive(password: string, salt: Buffer, cost: ScryptOptions): Promise<Buffer> {
  if (inTurn.pendingCount >= MOST_WAITING)
    throw new Refused(503, "Very many people are signing in. Try again in a minute.", 60);
  // Keyboards differ in how they write an accent.
  const text = password.normalize("NFKC");
  return inTurn(() => scryptAsync(text, salt, KEY_BYTES, cost));
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64"), key.toString("base64")].join("$");
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split("$");
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(
    await derive(password, Buffer.from(defined(salt, "a salt"), "base64"), cost),
    Buffer.from(defined(key, "a key"), "base64"),
  );
}
