- id: fixed-spins
  kind: predict
  values: { spins: ["300, 0, 200", "100, 500, 0", "0, 900, 100"] }
  code: |
    // These spins stand in for a random wheel.
    const SPINS = [{{spins}}];
    let total = 0;
    for (const prize of SPINS) {
      if (prize === 0) {
        total = 0;
      } else {
        total += prize;
      }
      console.log(total);
    }
  why: With the spins fixed, the game is the same every time, so you can work out by hand what it should print.

- id: every-ending
  kind: bug
  goal: A player takes home the total only if they solved the puzzle, and 0 if not.
  values: { total: [200, 600, 900] }
  code: |
    function prize(total: number, solved: boolean): number {
      if (solved) {
        return total;
      }
      return 0;
    }

    console.log("Solved:", prize({{total}}, true));
    console.log("Quit:", prize({{total}}, false));
  bug: { line: 5, text: "  return total;" }
  why: A game that you win would never show this bug. A test plan must visit every ending, with some money in the total.

- id: spin-for-the-rule
  kind: choose
  values: { last: [100, 200, 500] }
  code: |
    // Test the rule that a spin of 0 empties the total.
    let total = 0;
    for (const prize of ___) {
      total += prize;
      if (prize === 0) {
        total = 0;
      }
      console.log(total);
    }
  options: ["[300, 0, {{last}}]", "[0, 300, {{last}}]", "[300, {{last}}, 0]"]
  why: To see that a 0 empties the total, the test must win some money first. The spin after it shows that the game goes on from 0.
