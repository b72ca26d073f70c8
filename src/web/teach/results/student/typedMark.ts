export interface TypedMark {
  /** Absent when the box is empty, or there is a problem. */
  points?: number;
  problem?: string;
}

export function readMark(text: string, most: number): TypedMark {
  const typed = text.normalize("NFKC").trim().replace(",", ".");
  if (typed === "") return {};
  const points = /^\d*\.?\d*$/.test(typed) ? Number(typed) : Number.NaN;
  if (Number.isNaN(points) || points > most) return { problem: `Type a number from 0 to ${most}.` };
  return /\.\d\d0*[1-9]/.test(typed) ? { problem: "Use at most two decimal places." } : { points };
}
