- id: worked-out-too-early
  kind: predict
  values: { lives: [4, 5, 6, 8] }
  code: |
    const misses = ["E"];
    const left = {{lives}} - misses.length;
    misses.push("T");
    misses.push("S");
    console.log(left);
    console.log({{lives}} - misses.length);
  why: "`left` was worked out once, when there was one miss, and it does not follow the array. The last line works the number out again, from all three misses."

- id: two-values-in-step
  kind: trace
  watch: [letter, lives]
  lines: [7]
  values: { picks: [EOT, OIA, TSL], lives: [4, 6] }
  code: |
    const word = "IGLOO";
    let lives = {{lives}};
    for (const letter of "{{picks}}") {
      if (!word.includes(letter)) {
        lives--;
      }
      console.log(letter, lives);
    }
  why: "`lives` goes down only for a letter that is not in IGLOO. For any other letter, it keeps its value."

- id: work-out-what-is-hidden
  kind: choose
  values: { picked: [EI, CT, LIS] }
  code: |
    const word = "ICICLE";
    const picked = "{{picked}}";
    let board = "";
    for (const letter of word) {
      if (___) {
        board += letter;
      } else {
        board += "_";
      }
    }
    console.log(board);
  options: ["picked.includes(letter)", "word.includes(letter)", "letter === picked", "word.includes(picked)"]
  why: The board can be worked out from the word and the picks. A letter of the word is shown when it is one of the picked letters.
