/** Two right programs may work in another order, and so differ in the last digits of a fraction. */
import { isRecord } from "../../sandbox/values.ts";

/** Shares of a number: a few steps in its last digit, and what a long sum can gather. */
const LAST_DIGIT = 4e-15;
const GATHERED = 1e-12;
/** In a number small enough to be exact, a gap of this size is visible, however large the number. */
const VISIBLE = 1e-3;
/** A share of a call's largest fraction: what is left of the rounding when such numbers are subtracted. */
const LEFT_OVER = 1e-13;
/** A result must still be right to this share, however large the numbers that it came from. */
const STILL_RIGHT = 1e-6;
/** Work on whole numbers leaves nothing smaller than this, except 0. */
const LEAST_LEFT_OVER = 1e-18;

/** The size of the largest fraction in a value, or 0 if it has none. */
export function scaleOf(value: unknown): number {
  if (typeof value === "number")
    return Number.isInteger(value) || !Number.isFinite(value) ? 0 : Math.abs(value);
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  const parts: unknown[] = isList ? [...value] : isRecord(value) ? Object.values(value) : [];
  return parts.reduce<number>((most, part) => Math.max(most, scaleOf(part)), 0);
}

/** Whether a tiny number may be a 0 that was missed. 5.551115123125783e-17 may, but 1.6e-19 was meant. */
function mayBeZero(number: number, scale: number): boolean {
  const size = Math.abs(number);
  const isShort = Math.abs(size - Number(size.toPrecision(6))) <= GATHERED * size;
  return size === 0 || (!isShort && (scale > 0 || size >= LEAST_LEFT_OVER));
}

/** `scale` is `scaleOf` the arguments that the numbers were worked out from. */
export function isWithinRounding(a: number, b: number, scale = 0): boolean {
  if (a === b) return true;
  const gap = Math.abs(a - b);
  if (!Number.isFinite(gap)) return Object.is(a, b);
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return false;
  const size = Math.max(Math.abs(a), Math.abs(b));
  if (gap <= LAST_DIGIT * size) return true;
  if (gap >= VISIBLE && size <= Number.MAX_SAFE_INTEGER) return false;
  if (gap <= GATHERED * size) return true;
  if (gap > LEFT_OVER * (scale || 1)) return false;
  return (scale > 0 && gap <= STILL_RIGHT * size) || (mayBeZero(a, scale) && mayBeZero(b, scale));
}
