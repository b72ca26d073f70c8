- id: flag-by-lookup
  kind: predict
  values: { word: [CAB, BAC, ACCA], flags: ["true, false, false", "false, true, true"] }
  code: |
    // These flags are for A, B and C.
    const used = [{{flags}}];
    function letterIndex(letter: string): number {
      if (letter === "A") {
        return 0;
      } else if (letter === "B") {
        return 1;
      }
      return 2;
    }

    for (const letter of "{{word}}") {
      console.log(used[letterIndex(letter)]);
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
