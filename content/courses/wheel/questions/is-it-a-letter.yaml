- id: in-the-range
  kind: trace
  watch: [c, isCapital]
  lines: [2]
  values: { text: ["Am7", "zZ?", "4Qa"] }
  code: |
    for (const c of "{{text}}") {
      const isCapital = c >= "A" && c <= "Z";
      console.log(isCapital);
    }
  why: Only the capitals lie from `"A"` to `"Z"`, and both ends are included. The digits come before that range, and the small letters after it.

- id: both-ends-count
  kind: bug
  goal: It should count the digits in {{text}}.
  values: { text: ["A90", "9 OR 19", "R2D9X5"] }
  code: |
    let count = 0;
    for (const c of "{{text}}") {
      if (c >= "0" && c <= "9") {
        count += 1;
      }
    }
    console.log(count);
  bug: { line: 3, text: '  if (c >= "0" && c < "9") {' }
  why: The last character of a range belongs to it, so the comparison needs `<=`.
