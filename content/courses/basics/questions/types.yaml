- id: string-plus-number
  kind: predict
  values: { text: [10, 25, 7], more: [1, 3] }
  code: |
    const answer = "{{text}}";
    console.log(answer + {{more}});
    console.log(Number(answer) + {{more}});
    console.log(Number("ten") + {{more}});
  why: When one side is a string, `+` joins. `Number` turns digits into a number, but it gives `NaN` for a word, and a calculation with `NaN` gives `NaN`.

- id: convert-before-adding
  kind: choose
  values: { a: [2, 4, 6], b: [1, 3] }
  code: |
    const red = "{{a}}";
    const blue = "{{b}}";
    console.log(___);
  options: ["Number(red) + Number(blue)", "Number(red + blue)", "Number(red) + blue"]
  why: Both strings must become numbers before `+` is worked out. If either side is still a string, `+` joins.

- id: number-gives-a-new-value
  kind: trace
  watch: [text, count, twice]
  lines: [4]
  values: { n: [3, 4, 12] }
  code: |
    // In the table, put quotes around a string.
    const text = "{{n}}";
    const count = Number(text);
    const twice = text + text;
  why: "`Number` gives a new value, and leaves `text` as a string. So `text + text` joins two strings."
