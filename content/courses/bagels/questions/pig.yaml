- id: test-line-returns-first
  kind: predict
  values: { fixed: [2, 3, 5, 6] }
  code: |
    function bonus(level: number): number {
      return {{fixed}}; // For testing.
      return level * 10;
    }

    console.log(bonus(1) + bonus(2));
  why: A function ends at the first `return` that it reaches. While the test line is there, every call returns {{fixed}}.

- id: safe-and-at-risk
  kind: trace
  watch: [roll, pot]
  lines: [7]
  values: { first: [3, 4, 6], last: [2, 5] }
  code: |
    let pot = 0;
    for (const roll of [{{first}}, 2, 1, {{last}}]) {
      pot += roll;
      if (roll === 1) {
        pot = 0;
      }
      console.log(pot);
    }
  why: The pot grows with each roll, until a 1 empties it. The {{last}} is then added to 0.

- id: starts-again-each-turn
  kind: bug
  goal: Each turn has two rolls. It should print the points of each turn alone.
  values: { roll: [2, 3, 4, 5] }
  code: |
    const roll = {{roll}};
    let points = 0;
    for (let turn = 1; turn <= 3; turn++) {
      points = roll;
      points += roll;
      console.log(points);
    }
  bug: { line: 4, text: "  points += roll;" }
  why: A value that belongs to one turn must start again in each turn. Otherwise it still holds the points of the turns before.

- id: the-other-player
  kind: choose
  values: { first: [1, 2], turns: [3, 4] }
  code: |
    let player = {{first}};
    for (let turn = 1; turn <= {{turns}}; turn++) {
      console.log(`Player ${player}`);
      player = ___;
    }
  options: ["3 - player", "player + 1", "player % 2", "2 - player"]
  why: "Try each one by hand, with both players. `3 - 1` is 2, and `3 - 2` is 1, so the two players take turns."
