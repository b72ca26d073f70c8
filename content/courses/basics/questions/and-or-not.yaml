- id: and-or-not-values
  kind: trace
  watch: [hasBoth, hasOne, hasNone]
  lines: [5]
  values: { keys: [0, 1], lamps: [0, 2] }
  code: |
    const keys = {{keys}};
    const lamps = {{lamps}};
    const hasBoth = keys > 0 && lamps > 0;
    const hasOne = keys > 0 || lamps > 0;
    const hasNone = !hasOne;
  why: "`&&` needs both sides to be true, and `||` needs at least one. `!` gives the opposite."

- id: range-needs-and
  kind: bug
  goal: It should say whether the roll is from 1 to 6.
  values: { roll: [0, 7, 9, -2] }
  code: |
    const roll = {{roll}};
    const isReal = roll >= 1 && roll <= 6;
    console.log("Is", roll, "real?", isReal);
  bug: { line: 2, text: "const isReal = roll >= 1 || roll <= 6;" }
  why: Every number is at least 1 or at most 6, so `||` is always true here. Both comparisons must be true, which needs `&&`.

- id: whole-and-in-range
  kind: predict
  values: { typed: ["3", "2.5", "12", "abc"] }
  code: |
    const door = Number("{{typed}}");
    const isWhole = Number.isInteger(door);
    console.log(isWhole);
    console.log(isWhole && door <= 10);
  why: "`Number.isInteger` is false for a number such as 2.5, and for `NaN`. `&&` is true only when both of its sides are."
