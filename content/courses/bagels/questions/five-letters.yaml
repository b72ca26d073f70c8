- id: one-mark-for-each-letter
  kind: predict
  values: { guess: [ACT, TAP, COT, TOT] }
  code: |
    const secret = "CAT";
    const guess = "{{guess}}";
    let clue = "";
    for (let i = 0; i < 3; i++) {
      if (guess[i] === secret[i]) {
        clue += guess[i];
      } else if (secret.includes(guess[i])) {
        clue += "?";
      } else {
        clue += "_";
      }
    }
    console.log(clue);
  why: Each letter of {{guess}} adds exactly one character to the clue. The first condition that is true decides which.

- id: copied-from-the-highest
  kind: bug
  goal: It was copied from a program that finds the highest score. It should print the shortest time.
  values: { first: [52, 58], second: [41, 44, 47] }
  code: |
    const times = [{{first}}, {{second}}, 49];
    let best = times[0];
    for (const time of times) {
      if (time < best) {
        best = time;
      }
    }
    console.log(best);
  bug: { line: 2, text: "let best = 0;" }
  why: No time is less than 0, so a `best` that starts at 0 is never replaced. Start with the first item of the array.

- id: same-index-or-anywhere
  kind: choose
  values: { guess: [LEAST, STEAL, SLATE] }
  code: |
    const secret = "STALE";
    const guess = "{{guess}}";
    for (let i = 0; i < 5; i++) {
      if (___) {
        console.log(guess[i]);
      }
    }
  options: ["guess[i] === secret[i]", "secret.includes(guess[i])", "guess[i] !== secret[i]"]
  why: Only the letters that both words have at the same index are printed. `includes` would find every letter of {{guess}}, because it looks at the whole secret.
