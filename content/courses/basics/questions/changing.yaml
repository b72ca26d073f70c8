- id: becomes-twice
  kind: predict
  values: { start: [3, 4, 6, 7], more: [2, 3] }
  code: |
    let coins = {{start}};
    coins = coins + {{more}};
    coins = coins * 2;
    console.log(coins);
  why: Each assignment works out its right side with the latest value. So line 3 doubles the result of line 2, and not the {{start}}.

- id: a-copy-stays
  kind: trace
  watch: [gold, saved]
  lines: [2, 3, 4]
  values: { start: [5, 8, 10], spent: [2, 3] }
  code: |
    let gold = {{start}};
    let saved = gold;
    gold = gold - {{spent}};
    saved = saved + gold;
  why: "Line 2 copies the value {{start}}. When `gold` changes on line 3, `saved` does not follow it."

- id: really-change-it
  kind: choose
  values: { start: [4, 5, 7, 9] }
  code: |
    let lives = {{start}};
    ___
    console.log(lives);
  options: ["lives = lives - 1;", "lives - 1;", "let lives = lives - 1;", "lives = -1;"]
  why: A variable changes only when a result is put into it with `=`. You write `let` only once, to make the variable.
