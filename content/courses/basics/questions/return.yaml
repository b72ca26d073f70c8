- id: a-return-value-is-not-printed
  kind: predict
  values: { lost: [1, 2], kept: [3, 4, 5] }
  code: |
    function triple(n: number): number {
      return n * 3;
    }

    triple({{lost}});
    console.log(triple({{kept}}) + 1);
  why: Returning prints nothing, so the first result is lost. The second takes the place of its call, and 1 is added to it.

- id: hand-the-answer-back
  kind: choose
  values: { coins: [8, 10, 14] }
  code: |
    function half(coins: number): number {
      ___
    }

    console.log("Your share is", half({{coins}}));
  options: ["return coins / 2;", "console.log(coins / 2);", "coins / 2;"]
  why: Only `return` hands the value to the caller. Without it, the call gives `undefined`.

- id: lines-after-a-return
  kind: predict
  values: { high: [12, 15], low: [3, 6, 8] }
  code: |
    function limit(n: number): number {
      if (n > 10) {
        return 10;
      }
      console.log("Fine");
      return n;
    }

    console.log(limit({{high}}));
    console.log(limit({{low}}));
  why: The first call ends at `return 10`, so it never prints `Fine`. The second call prints `Fine` before it returns {{low}}.
