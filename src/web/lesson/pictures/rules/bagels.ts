export const MAX_GUESSES = 10;
export const DIGITS: readonly string[] = [..."0123456789"];

/** Every string of three different digits, in order. */
export const SECRETS: readonly string[] = DIGITS.flatMap((first) =>
  DIGITS.flatMap((second) => DIGITS.map((third) => first + second + third)),
).filter((digits) => new Set(digits).size === digits.length);

export interface Clued {
  guess: string;
  clues: string;
}

export const isGuess = (answer: string): boolean => /^\d{3}$/.test(answer);

export function cluesFor(guess: string, secret: string): string {
  if (guess === secret) return "You got it!";
  const clues = [...guess].flatMap((digit, index) => {
    if (digit === secret[index]) return "Fermi";
    return secret.includes(digit) ? "Pico" : [];
  });
  return clues.sort().join(" ") || "Bagels";
}

/** The first turn whose clues this secret would not have given, counted from 0. It is -1 if the secret fits. */
export function turnAgainst(secret: string, turns: readonly Clued[]): number {
  return turns.findIndex(({ guess, clues }) => cluesFor(guess, secret) !== clues);
}

export function secretsThatFit(turns: readonly Clued[]): string[] {
  return SECRETS.filter((secret) => turnAgainst(secret, turns) === -1);
}
