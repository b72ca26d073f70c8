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
  goal: This program makes tea. It should pour once, then print `Wait` and a number for each minute from 1 to {{minutes}}, and then serve.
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
  why: Pouring happens once, and waiting is what repeats. So the line inside the loop must print `Wait`, and not `Pour`.
