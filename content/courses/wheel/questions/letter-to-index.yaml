- id: index-or-minus-one
  kind: predict
  values: { first: [A, C, E], second: [b, Z, D] }
  code: |
    const LETTERS = "ABCDE";
    console.log(LETTERS.indexOf("{{first}}"));
    console.log(LETTERS.indexOf("{{second}}"));
  why: "`indexOf` counts from 0. It gives -1 for anything that is not in the string, such as `Z` or a small `b`."

- id: distance-from-a
  kind: trace
  watch: [letter, index]
  lines: [3]
  values: { word: [BAD, CAB, FACE, BEAD] }
  code: |
    const first = "A".charCodeAt(0);
    for (const letter of "{{word}}") {
      const index = letter.charCodeAt(0) - first;
      console.log(index);
    }
  why: The codes of the capitals go up by one, so subtracting the code of A says how far a letter comes after A.
