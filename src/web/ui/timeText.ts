/** "5 Nov 2026, 23:59", on the reader's clock unless a zone is given. */
export function timeText(at: string | number, timeZone?: string): string {
  return new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
}

/** The same, with the day of the week and the whole name of the month. */
export function fullTimeText(at: number, timeZone?: string): string {
  return new Date(at).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short", timeZone });
}
