- id: capitals-or-not
  kind: predict
  values: { word: [Cave, Gold, Map], part: [a, A] }
  code: |
    const word = "{{word}}";
    word.toUpperCase();
    console.log(word.includes("{{part}}"));
    console.log(word.toUpperCase().includes("{{part}}"));
  why: Line 2 does not change `word`, so line 3 searches `"{{word}}"`. Only line 4 searches a copy in capitals, and `a` and `A` are different characters.

- id: keep-the-new-string
  kind: bug
  goal: It should print the word in capital letters.
  values: { word: [run, hide, jump] }
  code: |
    let word = "{{word}}";
    word = word.toUpperCase();
    console.log(word);
  bug: { line: 2, text: "word.toUpperCase();" }
  why: A method does not change a string. It returns a new one, which you must keep or use.

- id: search-without-capitals
  kind: choose
  values: { answer: ["YES please", "Oh YES", "Yes I do"] }
  code: |
    const text = "{{answer}}";
    if (___) {
      console.log(text, "means yes");
    } else {
      console.log(text, "means no");
    }
  options:
    - 'text.toLowerCase().includes("yes")'
    - 'text.includes("yes")'
    - 'text.toUpperCase().includes("yes")'
    - 'text.toLowerCase() === "yes"'
  why: The chain first makes a copy in small letters. Then `includes` looks for the small letters `yes` anywhere inside it.
