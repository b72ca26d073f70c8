- id: roll-in-pieces
  kind: trace
  watch: [wide, whole, roll]
  lines: [5]
  values: { luck: [0.25, 0.75, 0.5], sides: [6, 10] }
  code: |
    // Pretend that this number is random.
    const luck = {{luck}};
    const wide = luck * {{sides}};
    const whole = Math.floor(wide);
    const roll = whole + 1;
  why: Multiply, round down, and then add 1. `Math.floor` never goes up, and it leaves a whole number as it is.

- id: smallest-and-largest-roll
  kind: predict
  values: { results: [3, 4, 10], smallest: [1, 2, 5] }
  code: |
    // A random number could be either of these.
    const low = 0;
    const high = 0.99;
    console.log(Math.floor(low * {{results}}) + {{smallest}});
    console.log(Math.floor(high * {{results}}) + {{smallest}});
  why: Multiplying by {{results}} and rounding down gives {{results}} different results, which start at 0. Adding {{smallest}} makes them start at {{smallest}}.

- id: multiply-before-floor
  kind: bug
  goal: It should turn `luck`, which is between 0 and 1, into a roll from 1 to 6.
  values: { luck: [0.25, 0.5, 0.75, 0.9] }
  code: |
    const luck = {{luck}};
    const whole = Math.floor(luck * 6);
    console.log(whole + 1);
  bug: { line: 2, text: "const whole = Math.floor(luck) * 6;" }
  why: Rounding `luck` down always gives 0. Multiply first, inside the parentheses.
