- id: keep-what-fits
  kind: predict
  values: { guess: [3, 5, 7], reply: ['"low"', '"high"'] }
  code: |
    function hint(guess: number, secret: number): string {
      if (guess < secret) {
        return "low";
      }
      return "high";
    }
    for (const secret of [2, 4, 6, 8]) {
      if (hint({{guess}}, secret) === {{reply}}) {
        console.log(secret);
      }
    }
  why: The loop pretends that each number is the secret. It prints those for which the guess {{guess}} would have got the reply {{reply}}.

- id: pretend-secret
  kind: bug
  goal: The guess {{guess}} was too low. It should print each secret that would have given that reply.
  values: { guess: [3, 5, 7] }
  code: |
    function isLow(guess: number, secret: number): boolean {
      return guess < secret; // The game's own rule.
    }
    const guess = {{guess}};
    for (const secret of [2, 4, 6, 8]) {
      if (isLow(guess, secret)) {
        console.log(secret);
      }
    }
  bug: { line: 6, text: "  if (isLow(secret, guess)) {" }
  why: The header of `isLow` has the guess first and the secret second, so the call must have them in that order too.
