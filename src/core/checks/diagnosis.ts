/** Names the cause of a failure by comparing how the program fails with how known mistakes do. */

/** A `wrong/` program, known only by how it fails. */
export interface KnownMistake {
  fingerprint: string;
  cause: string;
}

/** More causes than this for one behaviour, and naming them would be guessing. */
const MOST_CAUSES = 2;

/** FNV-1a. It only has to tell a few dozen behaviours apart. */
function hash(text: string): string {
  let bits = 0x811c9dc5;
  for (const character of text) bits = Math.imul(bits ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (bits >>> 0).toString(36);
}

/**
 * The same for programs that fail the same tests in the same way, whatever their source and wording. One seed
 * gives two games different secrets, so with `hasSecrets` any number that could be one is left out.
 */
export function fingerprintOf(symptoms: readonly string[], hasSecrets: boolean): string {
  const text = symptoms.join("\n");
  return hash(hasSecrets ? text.replace(/\d{2,}|(?<=secret\D{1,20}|answer ")\d/g, "#") : text);
}

export function causeOf(fingerprint: string, known: readonly KnownMistake[]): string | undefined {
  const causes = new Set(
    known.filter((mistake) => mistake.fingerprint === fingerprint).map(({ cause }) => cause),
  );
  return causes.size === 0 || causes.size > MOST_CAUSES ? undefined : [...causes].join(" Or else: ");
}
