- id: hidden-length
  kind: bug
  goal: It should print the last of the {{length}} digits that it lists.
  values: { length: [4, 5, 6] }
  code: |
    const NUM_DIGITS = {{length}};
    let code = "";
    for (let n = 1; n <= NUM_DIGITS; n++) {
      code += String(n);
    }
    console.log(code, "ends in", code[NUM_DIGITS - 1]);
  bug: { line: 6, text: 'console.log(code, "ends in", code[2]);' }
  why: The 2 is right only for three digits. Work the last index out, so that it follows the constant.

- id: which-constant
  kind: choose
  values: { digits: [4, 5], guesses: [2, 3] }
  code: |
    const NUM_DIGITS = {{digits}};
    const MAX_GUESSES = {{guesses}};
    for (let turn = 1; turn <= ___; turn++) {
      console.log(`Type ${NUM_DIGITS} digits`);
    }
  options: ["MAX_GUESSES", "NUM_DIGITS", "MAX_GUESSES - 1"]
  why: The loop makes one pass for each guess. The length of a guess is a different decision, with its own name.
