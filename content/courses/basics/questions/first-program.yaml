- id: comment-is-skipped
  kind: predict
  values: { first: [Hello, Welcome, Wake up], last: [Goodbye, Good luck] }
  code: |
    console.log("{{first}}");
    // console.log("Wait");
    console.log("{{last}}");
  why: The lines run from top to bottom, and the quotes are not printed. A line that starts with `//` is a comment, so it is skipped.

- id: print-a-word
  kind: choose
  values: { word: [Dragon, Gold, Castle] }
  code: |
    console.log("Look!");
    ___
  options:
    - 'console.log("{{word}}");'
    - 'Console.log("{{word}}");'
    - "console.log({{word}});"
    - '// console.log("{{word}}");'
  why: "`console.log` is written in small letters, and text needs a quote at each end. A line that starts with `//` is skipped."
