- id: inner-break
  kind: predict
  values: { stop: [1, 2, 3] }
  code: |
    for (const round of ["A", "B"]) {
      for (let turn = 1; turn <= 3; turn++) {
        if (turn === {{stop}}) {
          break;
        }
        console.log(round, turn);
      }
      console.log("end");
    }
  why: The `break` leaves only the inner loop. Each round still prints `end`, and round B is still played.

- id: outer-break
  kind: trace
  watch: [round, turn]
  lines: [3]
  values: { turns: [1, 2], last: [1, 2] }
  code: |
    for (let round = 1; round <= 3; round++) {
      for (let turn = 1; turn <= {{turns}}; turn++) {
        console.log(round, turn);
      }
      if (round === {{last}}) {
        break;
      }
    }
  why: This `break` stands outside the inner loop, so it ends the outer one, after round {{last}} is complete.
