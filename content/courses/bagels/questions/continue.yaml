- id: skip-one
  kind: trace
  watch: [n, total]
  lines: [6]
  values: { skip: [1, 2, 3] }
  code: |
    let total = 0;
    for (let n = 1; n <= 4; n++) {
      if (n === {{skip}}) {
        continue;
      }
      total += n;
    }
  why: When `n` is {{skip}}, the rest of that pass is skipped. The update still happens, and the loop goes on.

- id: skip-or-stop
  kind: choose
  values: { skip: [2, 3, 4] }
  code: |
    for (let n = 1; n <= 5; n++) {
      if (n === {{skip}}) {
        ___
      }
      console.log(n);
    }
  options: ["continue;", "break;", "n += 2;"]
  why: "`continue` leaves out only the {{skip}}. `break` would leave out all the numbers after it too."
