- id: count-the-multiples
  kind: trace
  watch: [n, count]
  lines: [6]
  values: { first: [2, 3, 4], size: [2, 3] }
  code: |
    let count = 0;
    for (let n = {{first}}; n <= 6; n++) {
      if (n % {{size}} === 0) {
        count++;
      }
      console.log(n, count);
    }
  why: "`n` goes up on every pass. `count` goes up only when dividing `n` by {{size}} leaves nothing over."

- id: how-many-and-not-how-much
  kind: bug
  goal: It should print how many of the numbers from 1 to {{last}} are even.
  values: { last: [4, 7, 8, 11] }
  code: |
    let count = 0;
    for (let n = 1; n <= {{last}}; n++) {
      if (n % 2 === 0) {
        count++;
      }
    }
    console.log(count);
  bug: { line: 4, text: "    count += n;" }
  why: To count matches, add 1 for each of them. Adding the number itself gives their sum.

- id: new-on-each-pass
  kind: predict
  values: { last: [2, 3], start: [0, 10, 20] }
  code: |
    for (let n = 1; n <= {{last}}; n++) {
      let coins = {{start}};
      coins += n;
      console.log(coins);
    }
  why: "`coins` is made inside the block, so each pass gets a new variable that starts at {{start}}. Nothing is kept from the pass before."

- id: flag-ends-the-search
  kind: predict
  values: { cat: [1, 2, 3, 4] }
  code: |
    let isFound = false;
    let room = 1;
    while (!isFound && room <= 5) {
      if (room === {{cat}}) {
        isFound = true;
      }
      console.log(room);
      room++;
    }
  why: The pass for room {{cat}} runs to its end, so that room is printed too. Only then is the loop's condition tested again.
