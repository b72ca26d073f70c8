const countPicos = (guess: string, secret: string): number =>
  [...guess].filter((digit, at) => ![-1, at].includes(secret.indexOf(digit))).length;
