- id: running-total-rows
  kind: trace
  watch: [n, total]
  lines: [3]
  values: { first: [1, 2, 3], last: [4, 5] }
  code: |
    let total = 0;
    for (let n = {{first}}; n <= {{last}}; n++) {
      total += n;
    }
  why: On each pass, `total` keeps what it had, and gains the new `n`.

- id: total-keeps-only-the-last
  kind: bug
  goal: It should print the sum of the numbers from 1 to {{last}}.
  values: { last: [3, 4, 5] }
  code: |
    const last = {{last}};
    let total = 0;
    for (let n = 1; n <= last; n++) {
      total += n;
    }
    console.log(total);
  bug: { line: 4, text: "  total = n;" }
  why: "`=` replaces the total, so only the last number is left. `+=` adds to it."

- id: total-back-to-zero
  kind: predict
  values: { days: [3, 4], pay: [2, 5, 10] }
  code: |
    let total = 0;
    for (let day = 1; day <= {{days}}; day++) {
      total = 0;
      total += {{pay}};
    }
    console.log(total);
  why: Line 3 is inside the loop, so every pass throws the total away. A running total must be set to 0 only once, before the loop.

- id: pay-each-day
  kind: choose
  values: { start: [20, 30, 50] }
  code: |
    let gold = {{start}};
    for (let day = 1; day <= 3; day++) {
      ___
      console.log(gold);
    }
  options: ["gold -= day;", "gold = -day;", "gold--;", "gold += day;"]
  why: The gold goes down by 1, then by 2, and then by 3. `-=` takes the value on its right away from the variable.
