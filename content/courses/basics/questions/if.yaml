- id: one-block-then-on
  kind: predict
  values: { a: [1, 2, 3], b: [2, 3] }
  code: |
    const keys = {{a}} + {{b}};
    if (keys === 4) {
      console.log("Open");
    } else {
      console.log("Shut");
    }
    console.log(keys);
  why: Only one of the two blocks runs. The last line is outside both, so it always runs.

- id: exactly-the-same
  kind: bug
  goal: It should say that the two words match, because they are the same.
  values: { word: [moon, star, cloud] }
  code: |
    const secret = "{{word}}";
    const answer = "{{word}}";
    if (answer === secret) {
      console.log(answer, "matches");
    } else {
      console.log(answer, "does not match");
    }
  bug: { line: 3, text: 'if (answer === "secret") {' }
  why: With quotes, `"secret"` is a word of six letters. To compare with the value of the variable, write its name with no quotes.
