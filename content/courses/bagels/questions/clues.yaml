- id: one-clue-each
  kind: bug
  goal: It should print Fermi if the first digit of the guess is in the right place, and Pico only if it is in another place.
  values: { secret: ['"456"', '"489"', '"407"'], guess: ['"412"', '"431"'] }
  code: |
    const secret = {{secret}};
    const guess = {{guess}};
    const digit = guess[0];
    if (digit === secret[0]) {
      console.log("Fermi for", guess, secret);
    } else if (secret.includes(digit)) {
      console.log("Pico for", guess, secret);
    }
  bug: { line: 6, text: "} if (secret.includes(digit)) {" }
  why: Without `else`, both questions are asked. A digit in the right place is also in the secret, so it earns two clues.

- id: known-after-the-loop
  kind: predict
  values: { guess: ['"145"', '"123"', '"906"', '"780"'] }
  code: |
    function find(guess: string): string {
      let found = "";
      for (const digit of guess) {
        if ("456".includes(digit)) {
          found += digit;
        }
      }
      if (found === "") {
        return "none";
      }
      return found;
    }
    console.log(find({{guess}}));
  why: The loop looks at every digit, even when the first is not found. Only after it can the function know whether the answer is `none`.
