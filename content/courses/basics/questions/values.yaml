- id: multiply-goes-first
  kind: predict
  values: { a: [1, 2, 5], b: [3, 4] }
  code: |
    console.log({{a}} + {{b}} * 2);
    console.log(({{a}} + {{b}}) * 2);
  why: "`*` is worked out before `+`, unless parentheses put the addition first."

- id: add-or-join
  kind: predict
  values: { a: [1, 4, 6], b: [2, 3] }
  code: |
    console.log({{a}} + {{b}});
    console.log("{{a}}" + "{{b}}");
    console.log("{{a}} + {{b}}");
  why: "`+` adds two numbers, and joins two strings. A `+` that is inside the quotes is only a part of the text."

- id: calculation-outside-quotes
  kind: choose
  values: { n: [3, 5, 6] }
  code: |
    console.log("The cats have", ___, "legs");
  options: ["{{n}} * 4", '"{{n}} * 4"', "{{n}} x 4", '"{{n}}" + "4"']
  why: The operator that multiplies is `*`, and a calculation is worked out only when it is outside the quotes.
