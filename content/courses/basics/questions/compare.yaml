- id: at-the-edge
  kind: predict
  values: { coins: [9, 10, 11] }
  code: |
    const coins: number = {{coins}};
    console.log(coins > 10);
    console.log(coins >= 10);
    console.log(coins !== 10);
  why: "`>` is false when both sides are the same, and `>=` is true then. `!==` is true for every number except 10."

- id: at-most-fits
  kind: choose
  values: { seats: [4, 6, 8] }
  code: |
    const seats = {{seats}};
    const people = {{seats}};
    console.log(people, "fit:", ___);
  options: ["people <= seats", "people < seats", "people > seats", "people !== seats"]
  why: The two numbers are the same. Of these operators, only `<=` is true then.

- id: booleans-in-variables
  kind: trace
  watch: [left, isAlive, isHurt]
  lines: [4]
  values: { hits: [0, 1, 3, 4] }
  code: |
    const lives = 3;
    const left = lives - {{hits}};
    const isAlive = left > 0;
    const isHurt = left !== lives;
  why: Each comparison is worked out first, and the variable keeps its result, `true` or `false`.
