- id: fill-then-set
  kind: predict
  values: { length: [3, 4], index: [0, 1, 2] }
  code: |
    const seen: boolean[] = new Array({{length}}).fill(false);
    seen[{{index}}] = true;
    console.log(seen.join(" "));
  why: The array starts with {{length}} items, all `false`. Then only the item at index {{index}} changes, and indexes start at 0.

- id: starts-full
  kind: choose
  values: { length: [2, 3, 4], value: [0, 7] }
  code: |
    const scores: number[] = ___;
    console.log("Scores:", scores.join(" "));
  options:
    [
      "new Array({{length}}).fill({{value}})",
      "new Array({{value}}).fill({{length}})",
      "[{{length}}].fill({{value}})",
    ]
  why: The number after `new Array` is the length, and the argument of `fill` is the value for every item.
