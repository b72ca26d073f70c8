- id: first-reason-only
  kind: predict
  values: { answer: [EA, E, T, "TT", B] }
  code: |
    const answer = "{{answer}}";
    const used = ["E", "T"];
    if (answer.length !== 1) {
      console.log("length");
    } else if ("AEIOU".includes(answer)) {
      console.log("vowel");
    } else if (used.includes(answer)) {
      console.log("used");
    } else {
      console.log("good");
    }
  why: The tests are made from the top, and only the first branch that fits runs, even if a later one would fit too.

- id: length-comes-first
  kind: choose
  values: { letter: [A, B, D] }
  code: |
    for (const answer of ["BC", "", "{{letter}}"]) {
      if (___) {
        console.log("Refused");
      } else if ("ABCD".includes(answer)) {
        console.log("Letter", answer);
      }
    }
  options: ["answer.length !== 1", "answer.length > 1", '"ABCD".indexOf(answer) < 0']
  why: A search in a string also finds longer pieces, and the empty string. It can be trusted only after a test that the answer is exactly one character.
