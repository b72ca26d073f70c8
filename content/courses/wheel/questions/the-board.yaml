- id: flag-by-lookup
  kind: predict
  values: { word: [CAB, BAD, DAB], index: [0, 1] }
  code: |
    // These flags are for A, B, C and D.
    const used = [false, false, false, false];
    used[{{index}}] = true;
    const LETTERS = "ABCD";
    for (const letter of "{{word}}") {
      for (let i = 0; i < LETTERS.length; i++) {
        if (LETTERS[i] === letter) {
          console.log(used[i]);
        }
      }
    }
  why: Each letter's flag is at the letter's index in the alphabet. Where the letter stands in {{word}} does not matter.

- id: which-index
  kind: bug
  goal: "The flags are for seats 0 to 3. For each seat in `wanted`, it should print whether that seat is taken."
  values: { wanted: ["2, 0", "3, 1, 0", "1, 2"] }
  code: |
    const taken = [true, false, false, true];
    const wanted = [{{wanted}}];
    for (let i = 0; i < wanted.length; i++) {
      const seat = wanted[i];
      console.log(seat, taken[seat]);
    }
  bug: { line: 5, text: "  console.log(seat, taken[i]);" }
  why: "`i` says where the seat is in the list of wanted seats. Its flag is at the seat's own number."
