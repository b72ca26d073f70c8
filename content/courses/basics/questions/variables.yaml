- id: name-with-quotes
  kind: predict
  values: { food: [rice, soup, cake, bread] }
  code: |
    const food = "{{food}}";
    console.log("food", food);
    console.log(`I like ${food}`);
  why: With quotes, `"food"` is only text. Without quotes, or inside `${ }` between backticks, the name gives the variable's value.

- id: one-variable-from-another
  kind: trace
  watch: [boxes, eggs, left]
  lines: [2, 3]
  values: { boxes: [2, 3, 5], broken: [1, 4] }
  code: |
    const boxes = {{boxes}};
    const eggs = boxes * 6;
    const left = eggs - {{broken}};
  why: The right side of `=` is worked out first, and the new variable keeps the result. Using a variable does not change it.

- id: needs-backticks
  kind: bug
  goal: It should greet {{name}} by name.
  values: { name: [Ada, Omar, Mei] }
  code: |
    const player = "{{name}}";
    const greeting = `Hello, ${player}`;
    console.log(greeting);
  bug: { line: 2, text: 'const greeting = "Hello, ${player}";' }
  why: "`${ }` puts a value into the text only between backticks."
