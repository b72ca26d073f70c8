- id: same-index
  kind: predict
  values: { guess: ['"416"', '"564"', '"451"', '"654"', '"456"'] }
  code: |
    const secret = "456";
    const guess = {{guess}};
    let count = 0;
    for (let i = 0; i < guess.length; i++) {
      if (guess[i] === secret[i]) {
        count++;
      }
    }
    console.log(count);
  why: A digit is counted only when both strings have it at the same index.

- id: compare-one-place
  kind: choose
  values: { guess: ['"465"', '"654"', '"546"'] }
  code: |
    const secret = "456";
    const guess = {{guess}};
    for (let i = 0; i < guess.length; i++) {
      if (___) {
        console.log("Fermi for", guess[i]);
      }
    }
  options: ["guess[i] === secret[i]", "secret.includes(guess[i])", "guess[i] !== secret[i]"]
  why: The clue Fermi means that both strings have the same digit at the same index. `includes` would find the digit anywhere.
