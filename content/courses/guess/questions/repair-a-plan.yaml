- id: watch-the-wrong-value
  kind: trace
  watch: [coins, total]
  lines: [4]
  values: { first: [2, 5, 6], last: [1, 4] }
  code: |
    let total = 0;
    for (const coins of [{{first}}, 3, {{last}}]) {
      total = 0;
      total += coins;
    }
    console.log(total);
  why: The total goes back to 0 in every pass, so it only ever holds the latest number. The last line shows the symptom, but line 3 is the cause.

- id: cause-is-earlier
  kind: bug
  goal: It should print how many of the guesses are over 50.
  values: { a: [20, 60], b: [10, 55, 90] }
  code: |
    const guesses = [70, {{a}}, 80, {{b}}];
    let count = 0;
    for (const guess of guesses) {
      if (guess > 50) {
        count++;
      }
    }
    console.log(count);
  bug: { line: 5, text: "    count = 1;" }
  why: The last line only shows a count that is wrong already. It first goes wrong at the second high guess, when it should become 2.
