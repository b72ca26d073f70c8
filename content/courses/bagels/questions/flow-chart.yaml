- id: arrow-back
  kind: predict
  values: { start: [1, 2, 4, 9] }
  code: |
    let size = {{start}};
    while (size < 5) {
      console.log("again");
      size += 2;
    }
    console.log("end", size);
  why: The program asks the question `size < 5` at the start, and goes back to it after each pass. It reaches the last line only when the answer is no.

- id: which-question
  kind: choose
  values: { limit: [2, 3, 4] }
  code: |
    let made = 0;
    while (___) {
      made++;
      console.log("Guess", made);
    }
    console.log("No guesses left");
  options: ["made < {{limit}}", "made >= {{limit}}", "made <= {{limit}}"]
  why: The answer yes leads into the loop, so the question must be "Are guesses left?" That is true while fewer than {{limit}} have been made.
