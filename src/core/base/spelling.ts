import { closest, distance } from "fastest-levenshtein";

const folded = (word: string): string => word.toLowerCase().replaceAll("_", "");
const sortedLetters = (word: string): string => [...word].sort().join("");

export function slipsBetween(written: string, known: string): number {
  const [a, b] = [folded(written), folded(known)];
  const edits = distance(a, b);
  // Two letters swapped are one slip of the fingers.
  return edits === 2 && sortedLetters(a) === sortedLetters(b) ? 1 : edits;
}

/** The known word that this one is most likely a misspelling of, if any is within a slip or two. */
export function closestWord(written: string, known: readonly string[]): string | undefined {
  const allowed = written.length < 3 ? 0 : written.length < 6 ? 1 : 2;
  return known
    .filter((word) => word !== written)
    .map((word) => ({ word, slips: slipsBetween(written, word) }))
    .filter(({ slips }) => slips <= allowed)
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}

/** The nearest of these exercises, however far off. `hint` finds `guess/hint`. */
export function nearestId(id: string, ids: readonly string[]): string {
  return ids.find((known) => known.endsWith(`/${id}`)) ?? closest(id, ids);
}

export function didYouMean(written: string, meant: string): string {
  const onlyCapitals = written.toLowerCase() === meant.toLowerCase();
  return `Did you mean ${meant}?${onlyCapitals ? " Capital letters matter." : ""}`;
}
