- id: guess-stays-text
  kind: bug
  goal: The player typed the same number as the roll, so they should win.
  values: { n: [2, 4, 5] }
  code: |
    const roll = {{n}};
    const typed = "{{n}}";
    const guess = Number(typed);
    if (guess === roll) {
      console.log("You win with", guess);
    } else {
      console.log("You lose with", guess);
    }
  bug: { line: 3, text: "const guess = typed;" }
  why: What a player types is a string, and a string is never the same as a number. `Number` turns it into one.

- id: the-missing-step
  kind: choose
  values: { n: [2, 3, 6] }
  code: |
    // 1. Count the bags.
    const bags = {{n}};
    // 2. A step is missing here.
    ___
    // 3. Say how many coins there are.
    console.log(coins, "coins");
  options: ["const coins = bags * 10;", "const gold = bags * 10;", "console.log(bags * 10);"]
  why: Step 3 uses `coins`, so an earlier step must make a variable with exactly that name. Printing a value does not keep it.
