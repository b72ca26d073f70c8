- id: nearest-or-down
  kind: predict
  values: { whole: [1, 3, 4], part: [2, 5, 8] }
  code: |
    const scaled = {{whole}}.{{part}};
    console.log(Math.floor(scaled));
    console.log(Math.round(scaled));
  why: "`Math.floor` always goes down. `Math.round` goes to the nearest whole number, and from exactly halfway it goes up."

- id: chosen-fractions
  kind: trace
  watch: [fraction, face]
  lines: [3]
  values: { sides: [4, 6, 10] }
  code: |
    const sides = {{sides}};
    for (const fraction of [0, 0.5, 0.99]) {
      const face = Math.round(fraction * sides) + 1;
    }
  why: For 0.99, `Math.round` goes up to {{sides}}, and then 1 is added. A die with {{sides}} sides has no such face, so this calculation has a bug. Trying a very big fraction shows it at once.
