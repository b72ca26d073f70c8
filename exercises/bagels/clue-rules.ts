/** The clues that the rules of Bagels give. */

export const CLUE_WORDS = ["pico", "fermi", "bagels"];
export const WON = "You got it";

/** A check asks for a million clues, so each wording is built once. Two Fermis and one Pico are at index 201. */
const wordings: string[] = [];

/** What a guess earns, as the task writes it. Against the secret 123, the guess 135 earns "Fermi Pico". */
export function cluesFor(guess: string, secret: string): string {
  if (guess === secret) return WON;
  let fermis = 0;
  let picos = 0;
  for (let index = 0; index < guess.length; index++) {
    if (guess[index] === secret[index]) fermis++;
    else if (secret.includes(guess.charAt(index))) picos++;
  }
  const key = fermis * 100 + picos;
  wordings[key] ??= ("Fermi ".repeat(fermis) + "Pico ".repeat(picos)).trim() || "Bagels";
  return wordings[key];
}
