/** Rates are counted by account and never by address, since a whole class shares one. */
import limiters, { type RateLimiterAbstract } from "rate-limiter-flexible";
import { counted } from "../../core/base/words.ts";
import type { Store } from "../db/store.ts";
import { Refused } from "./refusal.ts";

const { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } = limiters;
const WRONG_PASSWORDS = { points: 10, duration: 5 * 60 };

async function spend(
  limiter: RateLimiterAbstract,
  key: string,
  say: (wait: string) => string,
): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    const seconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
    const wait = seconds > 60 ? counted(Math.ceil(seconds / 60), "minute") : counted(seconds, "second");
    throw new Refused(429, say(wait), seconds);
  }
}

/** A counter that refuses a key's calls past `points` in a minute, on this server. */
export function perMinute(points: number): (key: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return (key) => spend(limiter, key, (wait) => `That was too many requests. Try again in ${wait}.`);
}

/** Limits the tries of a password, across all servers. */
export interface PasswordLimiter {
  /** Call it before the password is tested, so that tries sent together all count. */
  spend(key: string): Promise<void>;
  forgive(key: string): Promise<unknown>;
}

export function passwordLimiter({ postgres }: Store): PasswordLimiter {
  const limiter = postgres
    ? new RateLimiterPostgres({
        ...WRONG_PASSWORDS,
        storeClient: postgres.pool,
        storeType: "pool",
        tableName: "guesses",
        tableCreated: true,
      })
    : new RateLimiterMemory(WRONG_PASSWORDS);
  const say = (wait: string): string =>
    `Too many wrong passwords were tried for this name. Try again in ${wait}, or ask for your password to be reset.`;
  return { spend: (key) => spend(limiter, key, say), forgive: (key) => limiter.delete(key) };
}
