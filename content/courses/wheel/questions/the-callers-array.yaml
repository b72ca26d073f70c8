- id: item-then-arrow
  kind: predict
  values: { early: [4, 5, 6], late: [8, 9] }
  code: |
    function update(scores: number[]): void {
      scores[1] = {{early}};
      scores = [0, 0];
      scores[0] = {{late}};
    }

    const mine = [1, 2];
    update(mine);
    console.log(mine.join(" "));
  why: The first line of the function's body changes the shared array. The next line points the parameter at a new array, so the {{late}} never reaches the caller.

- id: reach-the-caller
  kind: choose
  values: { second: [3, 5, 8] }
  code: |
    function clearFirst(scores: number[]): void {
      ___;
    }

    const mine = [7, {{second}}];
    clearFirst(mine);
    console.log(mine.join(" "));
  options: ["scores[0] = 0", "scores = [0, {{second}}]", "scores = [0]"]
  why: Changing an item changes the array that both names point to. Reassigning the parameter changes nothing for the caller.
