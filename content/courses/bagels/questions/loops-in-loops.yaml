- id: inner-starts-again
  kind: trace
  watch: [row, seat, total]
  lines: [4]
  values: { start: [0, 10, 20] }
  code: |
    let total = {{start}};
    for (let row = 1; row <= 2; row++) {
      for (let seat = 1; seat <= 2; seat++) {
        total += seat;
      }
    }
  why: For each row, `seat` starts again from 1. `total` was made before both loops, so it keeps growing.

- id: count-the-passes
  kind: predict
  values: { rounds: [2, 3, 4], turns: [3, 5] }
  code: |
    let outer = 0;
    let inner = 0;
    for (let a = 1; a <= {{rounds}}; a++) {
      outer++;
      for (let b = 1; b <= {{turns}}; b++) {
        inner++;
      }
    }
    console.log(outer, inner);
  why: The inner loop makes {{turns}} passes for each of the {{rounds}} passes of the outer loop, so you multiply.

- id: stairs
  kind: choose
  values: { rows: [3, 4, 5] }
  code: |
    for (let row = 1; row <= {{rows}}; row++) {
      let line = "";
      for (let n = 1; ___; n++) {
        line += "#";
      }
      console.log(line);
    }
  options: ["n <= row", "n <= {{rows}}", "n < row"]
  why: The inner loop can use the outer loop's variable. Row 1 gets one sign, row 2 gets two, and so on.
