- id: which-groups-get-through
  kind: predict
  values: { typed: ["banana", "3.5", "0", "101", "100"] }
  code: |
    const guess = Number("{{typed}}");
    if (guess < 1 || guess > 100) {
      console.log("Refused");
    } else {
      console.log("Taken");
    }
  why: This condition refuses only what is below 1 or above 100. So 100 and 3.5 get through, and so does `NaN`, which `Number` gives for a word.

- id: one-test-from-each-group
  kind: bug
  goal: It should print only the answers that are whole numbers from 1 to 12.
  values: { good: [3, 7, 12], half: ["2.5", "9.5"] }
  code: |
    const answers = ["0", "{{good}}", "{{half}}", "May", "13"];
    for (const answer of answers) {
      const n = Number(answer);
      const inRange = n >= 1 && n <= 12;
      if (inRange && Number.isInteger(n)) {
        console.log(n);
      }
    }
  bug: { line: 5, text: "  if (inRange) {" }
  why: The answer {{half}} is from 1 to 12, so a test of the range alone lets it through. It is not whole, so `Number.isInteger(n)` keeps it out.
