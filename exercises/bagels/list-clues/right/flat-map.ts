const listClues = (guess: string, secret: string): string[] =>
  [...guess].flatMap((digit, at) => (secret[at] === digit ? ["Fermi"] : secret.includes(digit) ? ["Pico"] : []));
