/** Two right programs may add in another order, and so differ in the last digits of a fraction. */

const TOLERANCE = 1e-12;

export function isClose(a: number, b: number): boolean {
  if (!Number.isFinite(a - b)) return Object.is(a, b);
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a === b;
  // A sum that should be 0 may give 1e-17. A tolerance relative to 0 would allow nothing, so it is absolute there.
  const scale = a === 0 || b === 0 ? 1 : Math.max(Math.abs(a), Math.abs(b));
  return Math.abs(a - b) <= TOLERANCE * scale;
}
