- id: once-or-every-time
  kind: predict
  values: { turns: [1, 2, 3] }
  code: |
    function takeTurns(): void {
      for (let n = 1; n <= {{turns}}; n++) {
        console.log("Turn");
      }
    }

    console.log("Start");
    takeTurns();
    console.log("End");
  why: The last three lines are the big steps, and each happens once. Only the line inside the loop can repeat.

- id: refined-step-does-the-same
  kind: bug
  goal: The step "make the tea" has been refined. It should pour once, and then wait for minutes 1 to {{minutes}}.
  values: { minutes: [2, 3, 4] }
  code: |
    const minutes = {{minutes}};
    function makeTea(): void {
      console.log("Pour");
      for (let n = 1; n <= minutes; n++) {
        console.log("Wait", n);
      }
    }
    makeTea();
    console.log("Serve");
  bug: { line: 5, text: '    console.log("Pour", n);' }
  why: Pouring happens once, and waiting is what repeats. Only one step was refined, so the bug had to be inside that step.
