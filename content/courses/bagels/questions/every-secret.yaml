- id: count-the-pairs
  kind: predict
  values: { digits: ['"12"', '"123"', '"1234"', '"12345"'] }
  code: |
    const digits = {{digits}};
    let count = 0;
    for (const first of digits) {
      for (const second of digits) {
        if (first !== second) {
          count++;
        }
      }
    }
    console.log(count);
  why: Each digit can be first. For each of them, every digit but that one can be second.

- id: all-three-differ
  kind: choose
  values: { bad: ['"121"', '"707"'], good: ['"123"', '"480"'] }
  code: |
    for (const s of [{{bad}}, {{good}}, "556", "655"]) {
      if (s[0] !== s[1] && s[1] !== s[2] && ___) {
        console.log(s);
      }
    }
  options: ["s[0] !== s[2]", "s[1] !== s[0]", "s[0] === s[2]"]
  why: Three digits make three pairs. Without comparing the first and the last, {{bad}} would get through.
