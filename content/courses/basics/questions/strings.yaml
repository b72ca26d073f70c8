- id: length-and-index
  kind: predict
  values: { word: [cave, sword, dragon], index: [1, 2] }
  code: |
    const word = "{{word}}";
    console.log(word.length);
    console.log(word[{{index}}]);
    console.log(word[word.length]);
  why: Indexes start at 0, so the last index is one less than the length. At the length itself there is nothing, which gives `undefined`.

- id: pick-the-last-character
  kind: choose
  values: { word: [gold, sword, key, dragon] }
  code: |
    const word = "{{word}}";
    console.log(___);
  options: ["word[word.length - 1]", "word[word.length]", "word[-1]", "word.length - 1"]
  why: The last index is `word.length - 1`. It must go in square brackets to give the character that is there.

- id: first-is-at-zero
  kind: bug
  goal: It should print the first letter of the name.
  values: { name: [Mei, Yusuf, Sara] }
  code: |
    const hero = "{{name}}";
    const initial = hero[0];
    console.log(initial);
  bug: { line: 2, text: "const initial = hero[1];" }
  why: The first character is at index 0. Index 1 is the second character.
