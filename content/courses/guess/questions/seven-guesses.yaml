- id: worst-case-halving
  kind: trace
  watch: [guesses, left]
  lines: [5]
  values: { count: [6, 10, 13, 20] }
  code: |
    let left = {{count}};
    let guesses = 0;
    while (left > 0) {
      guesses++;
      left = Math.floor(left / 2);
    }
  why: With the worst luck, a guess in the middle leaves half of the numbers, rounded down. Even the last number takes a guess.

- id: next-middle
  kind: predict
  values: { high: [7, 11, 15, 19] }
  code: |
    let low = 1;
    const high = {{high}};
    let guess = Math.floor((low + high) / 2);
    console.log(guess);
    // That guess was too low.
    low = guess + 1;
    guess = Math.floor((low + high) / 2);
    console.log(guess);
  why: Binary search guesses the middle of what is left. After a guess that is too low, what is left starts one above that guess.

- id: bigger-side
  kind: choose
  values: { guess: [10, 20, 30] }
  code: |
    // The secret is from 1 to 100.
    // In the worst case, how many numbers are left?
    const guess = {{guess}};
    console.log(___);
  options: ["100 - guess", "guess - 1", "100 / 2", "100 - 1"]
  why: The worst case is that the secret is on the bigger side. For a guess of {{guess}}, that is all the numbers above it.
