export const getClues = (guess: string, secret: string): string =>
  guess === secret
    ? "You got it!"
    : [...guess]
        .map((digit, at) => (secret[at] === digit ? "Fermi" : secret.includes(digit) ? "Pico" : ""))
        .filter(Boolean)
        .toSorted()
        .join(" ") || "Bagels";
