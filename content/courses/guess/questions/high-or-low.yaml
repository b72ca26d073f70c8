- id: unreachable-way-out
  kind: predict
  values: { n: [5, 50, 500, 1000] }
  code: |
    function getSize(n: number): string {
      if (n > 10) {
        return "big";
      }
      if (n > 100) {
        return "huge";
      }
      return "small";
    }
    console.log(getSize({{n}}));
  why: A function leaves by the first `return` that it reaches. Every number over 100 is also over 10, so `"huge"` is unreachable.

- id: reach-the-last-return
  kind: choose
  values: { secret: [20, 42, 75] }
  code: |
    function getHint(guess: number): string {
      if (guess < {{secret}}) {
        return "Higher than " + guess;
      }
      if (guess > {{secret}}) {
        return "Lower than " + guess;
      }
      return "It is {{secret}}";
    }
    console.log(getHint(___));
  options: ["{{secret}}", "1", "50", "100"]
  why: The last `return` is reached only when both conditions are false. No other test says anything about that line.
