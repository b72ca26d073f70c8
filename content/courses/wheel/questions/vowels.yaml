- id: forgotten-group
  kind: trace
  watch: [character, isConsonant]
  lines: [3]
  values: { text: ["TE7", "Ae?", "9Ub"] }
  code: |
    const VOWELS = "AEIOU";
    for (const character of "{{text}}") {
      const isConsonant = !VOWELS.includes(character);
      console.log(isConsonant);
    }
  why: The value of `isConsonant` is right for capitals, but it is also `true` for digits, signs and small vowels, which are not consonants. Only a test from another group, such as a digit or a small vowel, shows that.

- id: test-that-shows-it
  kind: choose
  values: { word: ["yes", "stop", "go"] }
  code: |
    // It should accept capitals too, but it has a bug.
    function isWord(answer: string): boolean {
      return answer === "{{word}}";
    }

    const test = ___;
    const want = test.toLowerCase() === "{{word}}";
    console.log("{{word}}: want", want, "got", isWord(test));
  options: ['"{{word}}".toUpperCase()', '"{{word}}"', '"cat"']
  why: The bug is only in the group of answers with capitals, so only a test from that group can show it.
