- id: visit-every-index
  kind: choose
  values: { word: [map, gold, key] }
  code: |
    const word = "{{word}}";
    for (let index = 0; ___; index++) {
      console.log(word[index]);
    }
  options: ["index < word.length", "index <= word.length", "index < word.length - 1"]
  why: The last index is one less than the length, so `index < word.length` lets in every index and no more.

- id: indexes-that-match
  kind: predict
  values: { secret: [gold, cold], guess: [glad, bolt, clod] }
  code: |
    const secret = "{{secret}}";
    const guess = "{{guess}}";
    for (let index = 0; index < secret.length; index++) {
      if (guess[index] === secret[index]) {
        console.log(index);
      }
    }
  why: It prints each index at which both words have the same letter. Indexes start at 0.

- id: walk-misses-the-first
  kind: bug
  goal: It should print each letter of the word, after its index.
  values: { word: [owl, cave, gem] }
  code: |
    const word = "{{word}}";
    for (let index = 0; index < word.length; index++) {
      console.log(index, word[index]);
    }
  bug: { line: 2, text: "for (let index = 1; index < word.length; index++) {" }
  why: The first character is at index 0, so the loop must start there.
