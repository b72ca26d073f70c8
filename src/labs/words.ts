/** "1 day", "3 days". */
export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

const LONGEST_SLUG = 40;

/** Letters and digits of any script, joined by hyphens: fit for a file's name, and without a dot. */
export function slugOf(text: string): string {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, LONGEST_SLUG).join("").replace(/-$/, "");
}
