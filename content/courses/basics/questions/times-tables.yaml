- id: ends-of-a-random-range
  kind: choose
  values: { low: [2, 3, 5], high: [8, 9] }
  code: |
    // A random number is from 0 to about 0.999.
    const low = {{low}};
    const high = {{high}};
    const count = ___;
    console.log(Math.floor(0 * count) + low);
    console.log(Math.floor(0.999 * count) + low);
  options: ["high - low + 1", "high - low", "high"]
  why: Both ends are included, so the count of numbers from {{low}} to {{high}} is 1 more than their difference.

- id: the-ending-not-tested
  kind: bug
  goal: It should print "Win", "Lose" or "Draw", for the player's points against the computer's.
  values: { points: [2, 3, 4] }
  code: |
    const player = {{points}};
    const computer = {{points}};
    if (player > computer) {
      console.log("Win", player);
    } else if (player < computer) {
      console.log("Lose", player);
    } else {
      console.log("Draw", player);
    }
  bug: { line: 3, text: "if (player >= computer) {" }
  why: With `>=`, equal points count as a win, so the draw is never reached. Only a test with equal points shows this mistake.
