- id: leave-the-round
  kind: choose
  values: { win: [1, 2, 3] }
  code: |
    function playRound(winningTurn: number): void {
      for (let turn = 1; turn <= 4; turn++) {
        if (turn === winningTurn) {
          console.log("won on turn", turn);
          ___
        }
      }
      console.log("lost");
    }
    playRound({{win}});
  options: ["return;", "break;", "continue;"]
  why: Only `return` leaves the whole function. After `break` or `continue`, the line below the loop would still print `lost`.

- id: new-in-each-call
  kind: predict
  values: { first: [2, 3], second: [1, 4] }
  code: |
    function playRound(turns: number): void {
      let score = 0;
      for (let turn = 1; turn <= turns; turn++) {
        score += 10;
      }
      console.log(score);
    }
    for (const turns of [{{first}}, {{second}}]) {
      playRound(turns);
    }
  why: Each call makes a new `score`, so nothing is left over from the round before.
