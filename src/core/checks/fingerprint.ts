import { defined } from "../base/defined.ts";
import { fnv1a } from "../base/hash.ts";

/**
 * Equal for programs that fail the same tests in the same way, whatever their source and wording. Two games draw
 * different numbers from one seed, so with `hasSecrets` no number counts.
 */
export function fingerprintOf(symptoms: readonly string[], hasSecrets: boolean): string {
  const text = symptoms.join("\n");
  const masked = hasSecrets ? text.replace(/\d+/g, "#") : text;
  const codePoints = Array.from(masked, (character) => defined(character.codePointAt(0), "a code point"));
  return fnv1a(codePoints, 32).toString(36);
}
