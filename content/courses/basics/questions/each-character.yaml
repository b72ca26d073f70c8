- id: build-without-one-letter
  kind: predict
  values: { word: [banana, dragon, cannon], skip: [a, n] }
  code: |
    let result = "";
    for (const letter of "{{word}}") {
      if (letter !== "{{skip}}") {
        result += letter;
      }
    }
    console.log(result);
  why: Every letter except `{{skip}}` is joined on at the end of `result`.

- id: join-at-the-front
  kind: trace
  watch: [letter, result]
  lines: [3]
  values: { word: [map, key, owl, bat] }
  code: |
    let result = "";
    for (const letter of "{{word}}") {
      result = letter + result;
    }
  why: The loop takes the letters from first to last, and each is joined on at the front.

- id: search-ends-too-soon
  kind: predict
  values: { first: [apple, cave], second: [map, axe, gold] }
  code: |
    function hasA(word: string): boolean {
      for (const letter of word) {
        if (letter === "a") {
          return true;
        } else {
          return false;
        }
      }
      return false;
    }
    console.log(hasA("{{first}}"));
    console.log(hasA("{{second}}"));
  why: Both blocks return, so the function looks only at the first letter. It gives `true` only if that letter is `a`.
