- id: ends-follow-the-replies
  kind: trace
  watch: [low, high]
  lines: [10]
  values: { first: [low, high], second: [low, high] }
  code: |
    let low = 1;
    let high = 15;
    for (const reply of ["{{first}}", "{{second}}"]) {
      const guess = (low + high) / 2;
      if (reply === "low") {
        low = guess + 1;
      } else {
        high = guess - 1;
      }
      console.log(low, high);
    }
  why: Each reply moves only one end. That end goes one past the guess, because the guess itself is no longer possible.

- id: one-number-still-fits
  kind: choose
  values: { n: [8, 37, 64] }
  code: |
    function report(low: number, high: number): void {
      if (___) {
        console.log("Impossible");
      } else {
        console.log("Try", low);
      }
    }
    report({{n}}, {{n}});
    report({{n}} + 1, {{n}});
  options: ["low > high", "low >= high", "low === high", "low < high"]
  why: When the two ends are equal, one number still fits. No number is left only when the low end has passed the high end.

- id: right-guess-counts-too
  kind: bug
  goal: It should print how many guesses were made, including the right one.
  values: { replies: ['"low"', '"low", "high"', '"high", "high", "low"'] }
  code: |
    const replies = [{{replies}}, "right"];
    let made = 1;
    for (const reply of replies) {
      if (reply === "right") {
        break;
      }
      made++;
    }
    console.log(made);
  bug: { line: 2, text: "let made = 0;" }
  why: "`break` leaves before the right guess is counted. So this count must start at 1, or go up before the `if`."
