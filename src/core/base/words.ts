/** "1 day", "3 days". */
export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The text, or else its first `longest` characters and an ellipsis. */
export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** On one line, with no control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** The runs of letters and digits, of any script, in lower case. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Letters and digits of any script, joined by hyphens: fit for a file's name, and without a dot. */
export function slugOf(text: string, longest = 30): string {
  const characters = [...wordsIn(text.normalize("NFKC")).join("-")];
  // Long titles often differ only at the end, as in "part 2", so the middle goes.
  if (characters.length > longest) characters.splice(longest / 2, characters.length - longest);
  return characters.join("");
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], link = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${link} ${items.at(-1)}`;
}
