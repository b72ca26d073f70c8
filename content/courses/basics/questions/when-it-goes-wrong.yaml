- id: replaces-the-gold
  kind: bug
  goal: It should add the {{found}} gold that you find to your {{start}}, and then take away the 2 that you spend.
  values: { start: [10, 20, 30], found: [5, 7] }
  code: |
    let gold = {{start}};
    const found = {{found}};
    const spent = 2;
    gold = gold + found;
    gold = gold - spent;
    console.log(gold);
  bug: { line: 4, text: "gold = found;" }
  why: This is a logic error, so there is no message. Line 4 is the first after which `gold` is wrong, because it throws the old value away.

- id: worked-out-too-soon
  kind: predict
  values: { start: [4, 6, 10], found: [10, 20] }
  code: |
    let gold = {{start}};
    const half = gold / 2;
    gold = gold + {{found}};
    console.log(half);
  why: "`half` was worked out on line 2, when `gold` was {{start}}. A program does what each line says at the moment when that line runs."

- id: no-error-of-any-kind
  kind: choose
  values: { start: [3, 5, 8] }
  code: |
    const start = {{start}};
    let score = start;
    ___
    console.log(score);
  options: ["score = score * 2;", "score = (score * 2;", "start = start * 2;", "score = score + 2;"]
  why: A missing `)` is a syntax error, and changing a `const` is a runtime error. Adding 2 gives no message, but the result is wrong, so it is a logic error.
