- id: last-chance
  kind: bug
  goal: The lock allows {{tries}} tries, and the word is right on the last one. It should open whenever the word is right.
  values: { tries: [3, 4, 5] }
  code: |
    const limit = {{tries}};
    let count = 0;
    let isRight = false;
    while (!isRight && count < limit) {
      count++;
      isRight = count === {{tries}};
    }
    if (isRight) {
      console.log("Open on try", count);
    } else {
      console.log("Shut");
    }
  bug: { line: 8, text: "if (count < limit) {" }
  why: After a win on the last chance, no tries are left, exactly as after a loss. So ask whether the word is right.

- id: left-over
  kind: predict
  values: { limit: [2, 3, 5] }
  code: |
    let count = 0;
    for (let round = 1; round <= 2; round++) {
      let played = 0;
      while (count < {{limit}}) {
        count++;
        played++;
      }
      console.log(played);
    }
  why: The count is left over from the first round, so the second round has no guesses. A test of one round would never show that.
