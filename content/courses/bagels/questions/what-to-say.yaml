- id: starts-or-has
  kind: predict
  values: { answer: ['"yes"', '"Yes"', '"no way"', '"no"'] }
  code: |
    const answer = {{answer}};
    console.log(answer.startsWith("y"));
    console.log(answer.includes("y"));
    console.log(answer.toLowerCase().startsWith("y"));
  why: "`startsWith` looks only at the beginning, and `includes` looks everywhere. Both treat `Y` and `y` as different."

- id: every-kind-of-yes
  kind: choose
  values: { agree: ['"Yes"', '"YEAH"', '"Y"'], refuse: ['"no way"', '"not today"'] }
  code: |
    for (const text of ["yep", {{agree}}, {{refuse}}]) {
      const small = text.toLowerCase();
      if (___) {
        console.log(text);
      }
    }
  options: ['small.startsWith("y")', 'text.startsWith("y")', 'small.includes("y")']
  why: The copy in small letters lets a capital Y count. `includes` would also accept {{refuse}}.
