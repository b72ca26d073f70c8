- id: a-stub-ignores-its-example
  kind: predict
  values: { standIn: [1, 2, 3], kilos: [4, 5] }
  code: |
    /**
     * Returns 10 coins for each kilo.
     * @example priceOf(2) gives 20
     */
    function priceOf(kilos: number): number {
      // To do.
      return {{standIn}};
    }
    console.log(priceOf({{kilos}}) + priceOf(2));
  why: A comment does not change what a function does. Until it is written, this stub returns its stand-in result, {{standIn}}, for every call.

- id: stand-in-that-ends-it
  kind: choose
  values: { goal: [4, 6, 8] }
  code: |
    function dig(): number {
      // To do.
      return ___;
    }
    let coins = 0;
    let holes = 0;
    while (coins < {{goal}} && holes < 50) {
      coins += dig();
      holes++;
    }
    console.log(holes, "holes");
  options: ["2", "0", "1"]
  why: A stub returns the same value in every pass, so each hole gives 2 coins. With 0, the coins would never grow.

- id: stand-in-left-behind
  kind: bug
  goal: The stub should now be finished, so that it does what its comment says.
  values: { kilos: [3, 4, 6] }
  code: |
    /**
     * Returns 10 coins for each kilo.
     * @example priceOf(2) gives 20
     */
    function priceOf(kilos: number): number {
      return kilos * 10;
    }
    console.log(priceOf({{kilos}}));
  bug: { line: 6, text: "  return 20;" }
  why: A fixed result is only a stand-in, even when it fits one example. The real code works the result out from the parameter.
