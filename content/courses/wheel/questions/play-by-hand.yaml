- id: state-each-round
  kind: trace
  watch: [total, chances]
  lines: [9]
  values: { prize: [100, 200, 500], chances: [3, 5] }
  code: |
    let total = 0;
    let chances = {{chances}};
    for (const count of [1, 0, 2]) {
      if (count === 0) {
        chances -= 1;
      } else {
        total += {{prize}} * count;
      }
      console.log(total, chances);
    }
  why: Each time, only one part of the state changes. The other keeps its value from the row above.

- id: state-is-carried-on
  kind: predict
  values: { first: [100, 300, 900], last: [200, 500] }
  code: |
    let total = 0;
    for (const prize of [{{first}}, 0, {{last}}, 100]) {
      if (prize === 0) {
        total = 0;
      } else {
        total += prize;
      }
    }
    console.log(total);
  why: Each prize changes the total that the one before it left. The 0 empties the total, so the {{first}} is lost, and only the last two prizes count.
