- id: once-for-each-test
  kind: predict
  values: { tests: [2, 3], marks: [4, 5] }
  code: |
    let score = 0;
    for (let test = 1; test <= {{tests}}; test++) {
      score += {{marks}};
      console.log(score);
    }
  why: The score is set to 0 only once, before the loop. So each test after the first starts with the score of the test before it.

- id: new-count-each-round
  kind: bug
  goal: Each round has {{guesses}} guesses. It should print the count of each round by itself.
  values: { guesses: [2, 3, 5] }
  code: |
    let count = 0;
    for (let round = 1; round <= 3; round++) {
      count = 0;
      count += {{guesses}};
      console.log("Round", round, "took", count);
    }
  bug: { line: 3, text: "  count += 0;" }
  why: The count must go back to 0 once for each round. Adding 0 leaves the old count in it.
