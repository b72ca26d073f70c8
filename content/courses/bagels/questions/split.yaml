- id: which-separator
  kind: choose
  values: { text: ['"one two"', '"red or blue"', '"go up now"'] }
  code: |
    const text = {{text}};
    const pieces = text.split(___);
    pieces.reverse();
    console.log(pieces.join(" "));
  options: ['" "', '""', '","']
  why: A space as the separator gives the words. The empty string would give single characters, and a comma would make no cut.

- id: pieces-are-strings
  kind: predict
  values: { a: [1, 4, 12], b: [2, 5] }
  code: |
    const parts = "{{a}}-{{b}}-9".split("-");
    console.log(parts.length);
    console.log(parts[0] + parts[1]);
  why: Two cuts make three pieces. The pieces are strings, so `+` joins them.
