const countFermis = (guess: string, secret: string): number =>
  [...guess].filter((digit, at) => digit === secret[at]).length;
