- id: the-test-that-shows-the-bug
  kind: choose
  values: { age: [8, 12, 16] }
  code: |
    // It should be true from the age of {{age}}.
    function canRide(age: number): boolean {
      return age > {{age}};
    }

    const age = ___;
    const expected = age >= {{age}};
    if (canRide(age) === expected) {
      console.log("The test passes");
    } else {
      console.log("Bug found. The rule starts at {{age}}");
    }
  options: ["{{age}}", "{{age}} + 1", "{{age}} - 1", "99"]
  why: "`>` and `>=` differ only at the edge itself. Only a test with {{age}} shows that the function is wrong."

- id: fails-at-the-edge
  kind: bug
  goal: "`fits` should be true when the weight is at most the limit."
  values: { limit: [10, 20, 50], more: [1, 2] }
  code: |
    function fits(weight: number, most: number): boolean {
      return weight <= most;
    }

    const limit = {{limit}};
    console.log(limit - 1, fits(limit - 1, limit));
    console.log(limit, fits(limit, limit));
    console.log(fits(limit + {{more}}, limit));
  bug: { line: 2, text: "  return weight < most;" }
  why: '"At most" includes the limit itself, so the comparison is `<=`. The test at the edge shows the bug.'

- id: repeat-while-not-valid
  kind: predict
  values: { start: [5, 6, 7], most: [3, 4] }
  code: |
    function isValid(n: number): boolean {
      return n >= 1 && n <= {{most}};
    }

    let n = {{start}};
    while (!isValid(n)) {
      console.log("No", n);
      n--;
    }
    console.log("Yes", n);
  why: The loop repeats while `isValid` returns `false`. It ends at the first valid number, which is {{most}}.
