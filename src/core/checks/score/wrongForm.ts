import { asCode } from "../../sandbox/values.ts";

/** A value's letters and numbers, without its type, capitals, spacing or punctuation. */
function gistOf(value: unknown): string {
  const text = typeof value === "string" ? value : asCode(value);
  const parts = text.toLowerCase().match(/\p{L}|-?\d+(\.\d+)?/gu) ?? [];
  return parts.map((part) => ` ${part}`).join("");
}

/** Whether a call worked out the right answer, but printed it or returned it in another form. */
export function isInWrongForm(
  expected: unknown,
  { value, printed, args }: { value: unknown; printed: string; args: readonly unknown[] },
): boolean {
  const gist = gistOf(expected);
  if (gist === "") return false;
  if (value === undefined) return gistOf(printed.split("\n").at(-1)).endsWith(gist);
  // In a task such as putting a word in capitals, the form is the whole job.
  return gistOf(value) === gist && !args.some((arg) => gistOf(arg) === gist);
}
