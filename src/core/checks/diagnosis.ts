/** Names the cause of a failure by comparing how the program fails with how known mistakes do. */
import { defined } from "../base/defined.ts";
import { fnv1a } from "../base/hash.ts";

/** A `wrong/` program, known only by how it fails. */
export interface KnownMistake {
  fingerprint: string;
  cause: string;
}

/** More causes than this for one behaviour, and naming them would be guessing. */
const MOST_CAUSES = 2;

/**
 * Equal for programs that fail the same tests in the same way, whatever their source and wording. Two games draw
 * different secrets from one seed, so `hasSecrets` masks any number that could be a secret.
 */
export function fingerprintOf(symptoms: readonly string[], hasSecrets: boolean): string {
  const text = symptoms.join("\n");
  const masked = hasSecrets ? text.replace(/\d{2,}|(?<=secret\D{1,20}|answer ")\d/g, "#") : text;
  const codePoints = Array.from(masked, (character) => defined(character.codePointAt(0), "a code point"));
  return fnv1a(codePoints, 32).toString(36);
}

export function causeOf(fingerprint: string, known: readonly KnownMistake[]): string | undefined {
  const causes = new Set(
    known.filter((mistake) => mistake.fingerprint === fingerprint).map(({ cause }) => cause),
  );
  return causes.size === 0 || causes.size > MOST_CAUSES ? undefined : [...causes].join(" Or else: ");
}
